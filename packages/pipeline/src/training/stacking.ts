import { createRandom, type OnProgress, type PairwiseModel, type PairwisePlugin } from "@coref/core";
import { checkedScores } from "../scoring.js";
import type { Example } from "./examples.js";

/** An example with the scores of models that were not trained on it, by their ids. */
export interface HeldOut extends Example {
  readonly scores: ReadonlyMap<string, Float32Array>;
}

export interface Stacked {
  readonly models: ReadonlyMap<string, PairwiseModel>;
  readonly heldOut: readonly HeldOut[];
}

export interface StackingOptions {
  /**
   * "split" is section 3.4 of Clark and Manning (2015): the pair models get 80% of the documents, and the agent the
   * rest. A number cross-validates in so many folds, and then trains the pair models on everything.
   */
  readonly stacking: "split" | number;
  readonly seed: number;
  readonly onProgress?: OnProgress | undefined;
}

/** `documents` holds each document's examples, which always fall in one fold together. */
export function stack(
  documents: readonly (readonly Example[])[],
  plugins: readonly PairwisePlugin[],
  options: StackingOptions,
): Stacked {
  const { stacking, seed, onProgress } = options;
  const folds = stacking === "split" ? 5 : Math.min(stacking, documents.length);
  const rounds = stacking === "split" ? [0] : [...Array(folds + 1).keys()];
  const heldOut: HeldOut[] = [];
  let models = new Map<string, PairwiseModel>();
  for (const fold of rounds) {
    const inFold = (_: unknown, index: number): boolean => index % folds === fold;
    // A lone document has to serve both stages.
    const data = documents.filter((_, index) => !inFold(_, index) || documents.length === 1).flat();
    models = new Map(
      plugins.map((plugin, at) => {
        onProgress?.("pair models", fold * plugins.length + at, rounds.length * plugins.length);
        return [plugin.id, plugin.train(data, createRandom(seed))];
      }),
    );
    for (const example of documents.filter(inFold).flat()) {
      if (example.partial) continue;
      heldOut.push({
        ...example,
        scores: new Map([...models].map(([id, model]) => [id, checkedScores(id, model, example.pairs)])),
      });
    }
  }
  onProgress?.("pair models", rounds.length * plugins.length, rounds.length * plugins.length);
  return { models, heldOut };
}
