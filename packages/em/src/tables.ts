/** For each class (0: apart, 1: coreferent), one number for every value of every group, laid end to end. */
export type Tables = readonly [Float64Array, Float64Array];

export function emptyTables(size: number): Tables {
  return [new Float64Array(size), new Float64Array(size)];
}

/** The M-step: counts become probabilities within each run of `sizes`, with add-one smoothing. */
export function smoothed(counts: Tables, sizes: readonly number[]): Tables {
  const normalise = (table: Float64Array): Float64Array => {
    const out = new Float64Array(table.length);
    let start = 0;
    for (const size of sizes) {
      const total = table.subarray(start, start + size).reduce((sum, count) => sum + count, size);
      for (let at = start; at < start + size; at++) out[at] = (table[at]! + 1) / total;
      start += size;
    }
    return out;
  };
  return [normalise(counts[0]), normalise(counts[1])];
}

export function logRatios([apart, together]: Tables): Float64Array {
  return together.map((chance, at) => Math.log(chance / apart[at]!));
}

export function largestChange(before: Tables, after: Tables): number {
  const change = (side: 0 | 1): number =>
    after[side].reduce((most, value, at) => Math.max(most, Math.abs(value - before[side][at]!)), 0);
  return Math.max(change(0), change(1));
}
