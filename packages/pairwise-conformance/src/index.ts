import { createRandom, type LabelledPairs, NA, type Pairs, type PairwiseModel, type PairwisePlugin } from "@coref/core";
import { sampleDocument } from "./sample.js";

export { sampleDocument } from "./sample.js";

/** It throws if the plug-in fails it. Give each to your test runner: `it(name, run)`. */
export interface Check {
  readonly name: string;
  run(): void;
}

function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

const same = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
  a.length === b.length && Array.from(a).every((value, at) => value === b[at]);
const part = (pairs: Pairs, start: number, end?: number): Pairs => ({
  ...pairs,
  antecedent: pairs.antecedent.slice(start, end),
  anaphor: pairs.anaphor.slice(start, end),
});

/** What the pipeline relies on in a pairwise plug-in. */
export function conformance(plugin: PairwisePlugin): Check[] {
  const random = createRandom(1);
  const data: LabelledPairs[] = Array.from({ length: 40 }, () => sampleDocument(16, random));
  const { pairs, labels } = sampleDocument(30, random);
  let trained: PairwiseModel | undefined;
  const model = (): PairwiseModel => (trained ??= plugin.train(data, createRandom(7)));
  const checks: Record<string, () => void> = {
    "has an id and a version": () =>
      demand(
        /^[\w@/.-]+$/.test(plugin.id) && Number.isInteger(plugin.version),
        "the id must be one word, and the version a whole number",
      ),
    "gives a probability for each pair"() {
      const scores = model().score(pairs);
      demand(
        scores instanceof Float32Array && scores.length === labels.length,
        "score must give a Float32Array as long as the pairs, NA pairs included",
      );
      demand(
        scores.every((score) => score >= 0 && score <= 1),
        "every score must lie between 0 and 1",
      );
    },
    "scores a document without mentions": () =>
      demand(model().score(sampleDocument(0, random).pairs).length === 0, "no pairs must give no scores"),
    "learns from the labels"() {
      const mean = (label: number): number => {
        const scores = model()
          .score(pairs)
          .filter((_, pair) => labels[pair] === label && pairs.antecedent[pair] !== NA);
        return scores.reduce((total, score) => total + score, 0) / scores.length;
      };
      demand(
        mean(1) > mean(0),
        "true pairs must score higher on average than false ones, where names and genders tell them apart",
      );
    },
    "trains alike from the same seed": () =>
      demand(
        same(plugin.train(data, createRandom(7)).score(pairs), model().score(pairs)),
        "use only the `random` that train is given",
      ),
    "keeps nothing from one document to the next"() {
      const first = model().score(pairs).slice();
      model().score(sampleDocument(9, random).pairs);
      demand(same(first, model().score(pairs)), "scoring one document changed the scores of another");
    },
    "scores a block as it does the whole"() {
      const cut = pairs.anaphor.indexOf(15);
      const halves = [...model().score(part(pairs, 0, cut)), ...model().score(part(pairs, cut))];
      demand(
        same(halves, model().score(pairs)),
        "an anaphor's scores must not depend on the other anaphors in its block",
      );
    },
    "scores alike after saving and loading"() {
      // In a model file the bytes lie inside a larger buffer.
      const stored = Uint8Array.from([...new Uint8Array(8), ...model().save()]).subarray(8);
      demand(
        same(plugin.load(stored, plugin.version).score(pairs), model().score(pairs)),
        "load(save()) must give the same scores; mind the bytes' byteOffset",
      );
    },
  };
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}
