import { bestAssignment, type Edge } from "./assignment.js";
import type { Overlap } from "./overlap.js";
import type { Counts } from "./types.js";

function sum<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

const itself = (size: number): number => size;
const links = (size: number): number => (size * (size - 1)) / 2;

function shared(common: number, inKey: number, inResponse: number): Counts {
  return {
    recallNumerator: common,
    recallDenominator: inKey,
    precisionNumerator: common,
    precisionDenominator: inResponse,
  };
}

/** A metric that adds one function of size over the cells and over each side's chains. */
function additive(overlap: Overlap, valueOf: (size: number) => number): Counts {
  return {
    recallNumerator: sum(overlap.recallCells, (cell) => valueOf(cell.weight)),
    recallDenominator: sum(overlap.keySizes, valueOf),
    precisionNumerator: sum(overlap.precisionCells, (cell) => valueOf(cell.weight)),
    precisionDenominator: sum(overlap.responseSizes, valueOf),
  };
}

/** A metric that credits each cell as a part of its own chain, out of that side's mentions. */
function weighted(overlap: Overlap, credit: (common: number, own: number, other: number) => number): Counts {
  const keySize = (cell: Edge): number => overlap.keySizes[cell.row] ?? 0;
  const responseSize = (cell: Edge): number => overlap.responseSizes[cell.column] ?? 0;
  return {
    ...mentions(overlap),
    recallNumerator: sum(overlap.recallCells, (cell) => credit(cell.weight, keySize(cell), responseSize(cell))),
    precisionNumerator: sum(overlap.precisionCells, (cell) => credit(cell.weight, responseSize(cell), keySize(cell))),
  };
}

export function mentions(overlap: Overlap): Counts {
  return additive(overlap, itself);
}

/** Vilain et al. (1995). */
export function muc(overlap: Overlap): Counts {
  return additive(overlap, (size) => size - 1);
}

/** Bagga and Baldwin (1998), extended to predicted mentions as in Pradhan et al. (2014). */
export function bcub(overlap: Overlap): Counts {
  return weighted(overlap, (common, own) => (common * common) / own);
}

/** Moosavi and Strube (2016). A singleton has one link, to itself, which only another singleton finds. */
export function lea(overlap: Overlap): Counts {
  return weighted(overlap, (common, own, other) => (own > 1 ? (own * links(common)) / links(own) : +(other === 1)));
}

/** Luo (2005), with φ₃. */
export function ceafm(overlap: Overlap): Counts {
  const best = bestAssignment(overlap.cells);
  return mentions({ ...overlap, recallCells: best, precisionCells: best });
}

/** Luo (2005), with φ₄. */
export function ceafe({ keySizes, responseSizes, cells }: Overlap): Counts {
  const similarities = cells.map(({ row, column, weight }) => ({
    row,
    column,
    weight: (2 * weight) / ((keySizes[row] ?? 0) + (responseSizes[column] ?? 0)),
  }));
  const best = sum(bestAssignment(similarities), (cell) => cell.weight);
  return shared(best, keySizes.length, responseSizes.length);
}

/** The first half of BLANC (Luo et al., 2014). */
export function coreferenceLinks(overlap: Overlap): Counts {
  return additive({ ...overlap, precisionCells: overlap.recallCells }, links);
}

/** The second half of BLANC, by inclusion and exclusion, so that no pair of mentions is ever visited. */
export function nonCoreferenceLinks({ keySizes, responseSizes, recallCells: cells }: Overlap): Counts {
  const rows = new Float64Array(keySizes.length);
  const columns = new Float64Array(responseSizes.length);
  for (const { row, column, weight } of cells) {
    rows[row]! += weight;
    columns[column]! += weight;
  }
  const apart = (sizes: Iterable<number>): number => links(sum(sizes, itself)) - sum(sizes, links);
  const common = apart(rows) - sum(columns, links) + sum(cells, (cell) => links(cell.weight));
  return shared(common, apart(keySizes), apart(responseSizes));
}
