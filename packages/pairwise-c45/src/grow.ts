import { type Cases, leafOf, partition, type Split, type Tree } from "./tree.js";

/** A test must send at least this many cases down each of two branches. */
const MINIMUM_CASES = 2;
/** Gains closer than this are equal. */
const TOLERANCE = 1e-9;

interface Count {
  positives: number;
  total: number;
}

interface Test {
  readonly split: Split;
  readonly gain: number;
  readonly gainRatio: number;
}

const bits = (count: number, total: number): number => (count > 0 ? -count * Math.log2(count / total) : 0);

/** The entropy of the class, times the number of cases. */
const information = ({ positives, total }: Count): number => bits(positives, total) + bits(total - positives, total);

function testOf(split: Split, node: Count, branches: readonly Count[], penalty = 0): Test | undefined {
  if (branches.filter(({ total }) => total >= MINIMUM_CASES).length < 2) return undefined;
  const gain = branches.reduce((rest, branch) => rest - information(branch), information(node)) - penalty;
  const splitInformation = branches.reduce((sum, { total }) => sum + bits(total, node.total), 0);
  return { split, gain: gain / node.total, gainRatio: gain / splitInformation };
}

/** Sparse, and indexed by value. */
function countByValue(cases: readonly Cases[], attribute: number): Count[] {
  const counts: Count[] = [];
  for (const { values, positives, total } of cases) {
    const count = (counts[values[attribute]!] ??= { positives: 0, total: 0 });
    count.positives += positives;
    count.total += total;
  }
  return counts;
}

/** The threshold with the most gain, less the bits that it takes to name it (Quinlan 1996). */
function thresholdTest(attribute: number, node: Count, counts: readonly Count[]): Test | undefined {
  const seen = counts.flatMap((count, value) => [{ ...count, value }]);
  const penalty = Math.log2(Math.max(1, seen.length - 1));
  const below = { positives: 0, total: 0 };
  let best: Test | undefined;
  for (const [index, { positives, total, value }] of seen.entries()) {
    below.positives += positives;
    below.total += total;
    const above = { positives: node.positives - below.positives, total: node.total - below.total };
    const threshold = (value + (seen[index + 1]?.value ?? value)) / 2;
    const test = testOf({ attribute, threshold }, node, [below, above], penalty);
    if (test && test.gain > (best?.gain ?? 0)) best = test;
  }
  return best;
}

/** The highest gain ratio among the tests with at least average gain. */
function bestSplit(cases: readonly Cases[], node: Count, numeric: readonly boolean[]): Split | undefined {
  const tests = numeric.flatMap((isNumeric, attribute) => {
    const counts = countByValue(cases, attribute);
    return (isNumeric ? thresholdTest(attribute, node, counts) : testOf({ attribute }, node, counts)) ?? [];
  });
  const average = tests.reduce((sum, { gain }) => sum + gain, 0) / tests.length;
  let best: Test | undefined;
  for (const test of tests) {
    if (test.gain > average - TOLERANCE && test.gainRatio > (best?.gainRatio ?? 0) + TOLERANCE) best = test;
  }
  return best?.split;
}

/** Quinlan (1993), chapter 2. `numeric` says which attributes are ordered. Their values bound the depth. */
export function grow(cases: readonly Cases[], numeric: readonly boolean[]): Tree {
  const leaf = leafOf(cases);
  const split = leaf.positives > 0 && leaf.positives < leaf.total && bestSplit(cases, leaf, numeric);
  if (!split) return leaf;
  return { ...leaf, split: { ...split, branches: partition(cases, split).map((part) => grow(part, numeric)) } };
}
