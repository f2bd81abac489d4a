import { type Cases, leafOf, partition, type Tree } from "./tree.js";

const CONFIDENCE = 0.25;
/** The standard normal deviate with a quarter of the distribution above it. */
const Z = 0.6744897501960817;

/** The upper confidence limit on a leaf's errors: exact for none, else Wilson's with a continuity correction. */
export function pessimisticErrors({ positives, total }: Tree): number {
  if (total === 0) return 0;
  const errors = Math.min(positives, total - positives);
  if (errors === 0) return total * (1 - CONFIDENCE ** (1 / total));
  const corrected = errors + 0.5;
  const spread = Z * Math.sqrt(corrected * (1 - corrected / total) + (Z * Z) / 4);
  return (total * (corrected + (Z * Z) / 2 + spread)) / (total + Z * Z);
}

function errorsOf(tree: Tree): number {
  return tree.split?.branches.reduce((sum, branch) => sum + errorsOf(branch), 0) ?? pessimisticErrors(tree);
}

/** The tree's tests with the counts of these cases, and `visit` applied to each branch. */
function refill(tree: Tree, cases: readonly Cases[], visit: (tree: Tree, cases: readonly Cases[]) => Tree): Tree {
  const { split } = tree;
  if (!split || cases.length === 0) return leafOf(cases);
  const branches = partition(cases, split).map((part, index) => visit(split.branches[index] ?? leafOf(part), part));
  return { ...leafOf(cases), split: { ...split, branches } };
}

const recount = (tree: Tree, cases: readonly Cases[]): Tree => refill(tree, cases, recount);

/** Quinlan (1993), chapter 4: from the bottom up, a subtree gives way to a leaf or to its own largest branch. */
export function prune(tree: Tree, cases: readonly Cases[]): Tree {
  const kept = refill(tree, cases, prune);
  if (!kept.split) return kept;
  const leaf = leafOf(cases);
  const largest = kept.split.branches.reduce((best, branch) => (branch.total > best.total ? branch : best));
  const keptErrors = errorsOf(kept);
  const raisedErrors = errorsOf(recount(largest, cases));
  if (pessimisticErrors(leaf) <= Math.min(keptErrors, raisedErrors)) return leaf;
  return raisedErrors <= keptErrors ? prune(largest, cases) : kept;
}
