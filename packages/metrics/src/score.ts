import * as metric from "./metrics.js";
import { distinctChains, type Overlap, overlapOf, withoutSingletons } from "./overlap.js";
import {
  type Chains,
  type Counts,
  type DocumentPair,
  type Score,
  type ScoreOptions,
  type Scores,
  TALLIES,
  type Tally,
} from "./types.js";

/** Every metric for one document. */
export function score(key: Chains, response: Chains, options: ScoreOptions = {}): Scores {
  return summarise([tally(key, response, options)]);
}

/** Every metric for a corpus. Counts are added before they are divided, as in the official scorers. */
export function scoreCorpus(documents: Iterable<DocumentPair>, options: ScoreOptions = {}): Scores {
  return summarise(Array.from(documents, ({ key, response }) => tally(key, response, options)));
}

/** One document's counts, for `summarise`, `bootstrap` and `pairedTest`. */
export function tally(
  key: Chains,
  response: Chains,
  { singletons = true, sharedMentions: shared }: ScoreOptions = {},
): Tally {
  const overlap = overlapOf(distinctChains(key, shared), distinctChains(response, shared), shared);
  return tallyOverlap(singletons ? overlap : withoutSingletons(overlap));
}

function tallyOverlap(overlap: Overlap): Tally {
  return {
    mentions: metric.mentions(overlap),
    muc: metric.muc(overlap),
    bcub: metric.bcub(overlap),
    ceafm: metric.ceafm(overlap),
    ceafe: metric.ceafe(overlap),
    lea: metric.lea(overlap),
    ngCeaf: metric.ceafm(withoutSingletons(overlap)),
    coreferenceLinks: metric.coreferenceLinks(overlap),
    nonCoreferenceLinks: metric.nonCoreferenceLinks(overlap),
  };
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const add = (name: keyof Tally): Counts => {
    const total = { recallNumerator: 0, recallDenominator: 0, precisionNumerator: 0, precisionDenominator: 0 };
    for (const { [name]: counts } of tallies) {
      total.recallNumerator += counts.recallNumerator;
      total.recallDenominator += counts.recallDenominator;
      total.precisionNumerator += counts.precisionNumerator;
      total.precisionDenominator += counts.precisionDenominator;
    }
    return total;
  };
  return Object.fromEntries(TALLIES.map((name) => [name, add(name)])) as Tally;
}

/** The scores of several documents together. */
export function summarise(tallies: readonly Tally[]): Scores {
  const total = addTallies(tallies);
  const [muc, bcub, ceafe] = [divide(total.muc), divide(total.bcub), divide(total.ceafe)];
  return {
    muc,
    bcub,
    ceafm: divide(total.ceafm),
    ceafe,
    blanc: blanc(total),
    lea: divide(total.lea),
    conll: (muc.f1 + bcub.f1 + ceafe.f1) / 3,
    mentions: divide(total.mentions),
    ngCeaf: divide(total.ngCeaf),
  };
}

/** Nothing out of nothing is 0, as in the official scorers. */
export function divide(counts: Counts): Score {
  const recall = counts.recallDenominator ? counts.recallNumerator / counts.recallDenominator : 0;
  const precision = counts.precisionDenominator ? counts.precisionNumerator / counts.precisionDenominator : 0;
  return { recall, precision, f1: recall + precision ? (2 * recall * precision) / (recall + precision) : 0 };
}

/** The mean over the kinds of link that the key has. */
function blanc({ coreferenceLinks, nonCoreferenceLinks }: Tally): Score {
  const kinds = [coreferenceLinks, nonCoreferenceLinks].filter((kind) => kind.recallDenominator > 0).map(divide);
  const mean = (part: keyof Score): number =>
    kinds.reduce((total, kind) => total + kind[part], 0) / (kinds.length || 1);
  return { recall: mean("recall"), precision: mean("precision"), f1: mean("f1") };
}
