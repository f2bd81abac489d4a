/** Training cases with the same attribute values, counted together. */
export interface Cases {
  /** One for each attribute: a category's index, or a small whole number. */
  readonly values: Uint8Array;
  readonly positives: number;
  readonly total: number;
}

export interface Split {
  readonly attribute: number;
  /** For a numeric attribute: branch 0 takes the values up to this, and branch 1 the rest. Else a branch a value. */
  readonly threshold?: number;
}

/** Every node counts the training cases that reached it. A leaf has no split. */
export interface Tree {
  readonly positives: number;
  readonly total: number;
  readonly split?: Split & { readonly branches: readonly Tree[] };
}

export function branchOf({ threshold }: Split, value: number): number {
  return threshold === undefined ? value : +(value > threshold);
}

export function leafOf(cases: readonly Cases[]): Tree {
  let positives = 0;
  let total = 0;
  for (const group of cases) {
    positives += group.positives;
    total += group.total;
  }
  return { positives, total };
}

export function partition(cases: readonly Cases[], split: Split): Cases[][] {
  const parts: Cases[][] = [];
  for (const group of cases) {
    const branch = branchOf(split, group.values[split.attribute]!);
    while (parts.length <= branch) parts.push([]);
    parts[branch]?.push(group);
  }
  return parts;
}

/** The branch for this value, unless no training case took it; the node then answers for itself. */
export function childOf({ split }: Tree, value: number): Tree | undefined {
  const child = split?.branches[branchOf(split, value)];
  return child?.total ? child : undefined;
}

/** Laplace's estimate. */
export function probabilityAt({ positives, total }: Tree): number {
  return (positives + 1) / (total + 2);
}
