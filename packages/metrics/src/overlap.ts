import type { Edge } from "./assignment.js";
import type { Chains, MentionId } from "./types.js";

/** All that the metrics need: the chains' sizes, and how many mentions each key chain shares with each response's. */
export interface Overlap {
  readonly keySizes: readonly number[];
  readonly responseSizes: readonly number[];
  /** Rows are key chains and columns response chains. Empty cells are left out. */
  readonly cells: readonly Edge[];
  /** The same, but a mention shared by two chains of the other side counts in the last alone. */
  readonly recallCells: readonly Edge[];
  readonly precisionCells: readonly Edge[];
}

type Identity = string | number;

/** The string "1,2" and the pair [1, 2] stay different mentions. */
export function identityOf(mention: MentionId): Identity {
  if (typeof mention === "number") return mention;
  if (typeof mention === "string") return `"${mention}`;
  if (Array.isArray(mention) && mention.length === 2 && mention.every(Number.isFinite)) return mention.join();
  throw new TypeError(`${JSON.stringify(mention)} is not a mention; use a string, a number or [start, end]`);
}

/** A mention given twice stays where it came first. Chains left empty are dropped. */
export function distinctChains(chains: Chains, shared = false): Identity[][] {
  if (!Array.isArray(chains) || !chains.every(Array.isArray)) {
    throw new TypeError('chains must be an array of arrays of mentions, such as [["a", "b"], ["c"]]');
  }
  const seen = new Set<Identity>();
  return chains
    .map((chain: readonly MentionId[]) => {
      if (shared) seen.clear();
      return chain.map(identityOf).filter((id) => !seen.has(id) && seen.add(id));
    })
    .filter((chain) => chain.length > 0);
}

type Identities = readonly (readonly Identity[])[];

function cellsOf(key: Identities, response: Identities): Edge[] {
  const chainOf = new Map<Identity, number>();
  const alsoIn = new Map<Identity, number[]>();
  response.forEach((chain, column) => {
    for (const id of chain) {
      if (chainOf.has(id)) alsoIn.set(id, [...(alsoIn.get(id) ?? []), column]);
      else chainOf.set(id, column);
    }
  });
  const cells: Edge[] = [];
  const shared = new Int32Array(response.length);
  key.forEach((chain, row) => {
    const touched: number[] = [];
    const count = (column: number | undefined): unknown =>
      column !== undefined && shared[column]!++ === 0 && touched.push(column);
    for (const id of chain) {
      count(chainOf.get(id));
      if (alsoIn.size > 0) alsoIn.get(id)?.forEach(count);
    }
    for (const column of touched) {
      cells.push({ row, column, weight: shared[column]! });
      shared[column] = 0;
    }
  });
  return cells;
}

export function overlapOf(key: Identities, response: Identities, shared = false): Overlap {
  const inLast = (chains: Identities): Identities => {
    const last = new Map(chains.flatMap((chain, index) => chain.map((id) => [id, index] as const)));
    return chains.map((chain, index) => chain.filter((id) => last.get(id) === index));
  };
  const cells = cellsOf(key, response);
  return {
    keySizes: key.map((chain) => chain.length),
    responseSizes: response.map((chain) => chain.length),
    cells,
    recallCells: shared ? cellsOf(key, inLast(response)) : cells,
    precisionCells: shared ? cellsOf(inLast(key), response) : cells,
  };
}

export function withoutSingletons({ keySizes, responseSizes, cells, recallCells, precisionCells }: Overlap): Overlap {
  const renumber = (sizes: readonly number[]): number[] => {
    let next = 0;
    return sizes.map((size) => (size > 1 ? next++ : -1));
  };
  const [rows, columns] = [renumber(keySizes), renumber(responseSizes)];
  const kept = (some: readonly Edge[]): Edge[] =>
    some
      .map(({ row, column, weight }) => ({ row: rows[row] ?? -1, column: columns[column] ?? -1, weight }))
      .filter(({ row, column }) => row >= 0 && column >= 0);
  const all = kept(cells);
  return {
    keySizes: keySizes.filter((size) => size > 1),
    responseSizes: responseSizes.filter((size) => size > 1),
    cells: all,
    recallCells: recallCells === cells ? all : kept(recallCells),
    precisionCells: precisionCells === cells ? all : kept(precisionCells),
  };
}
