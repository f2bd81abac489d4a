const EDGES = [0, 1, 2, 3, 4, 5, 8, 16, 32, 64];
const BUCKETS = Uint8Array.from({ length: 65 }, (_, count) => EDGES.findLastIndex((edge) => edge <= count));

/** Counts up to 4 stand alone, and larger ones share a bucket for each doubling. */
export function bucket(count: number): number {
  return BUCKETS[count > 64 ? 64 : count < 0 ? 0 : count]!;
}

export const BUCKET_NAMES: readonly string[] = EDGES.map((edge, at) => {
  const last = (EDGES[at + 1] ?? Infinity) - 1;
  return last === edge ? `${edge}` : last === Infinity ? `${edge} or more` : `${edge}–${last}`;
});
