import { packBundle, type PairwiseModel, type PairwisePlugin, type Section, unpackBundle } from "@coref/core";
import { anaphorRanges, FEATURE_SET, featuresOf } from "@coref/features";
import { normalise } from "@coref/pairwise";
import { fitNetwork, type NeuralOptions } from "./learn.js";
import { batchesOf, createNetwork, forward, type Network } from "./network.js";

export type { NeuralOptions } from "./learn.js";

interface Meta {
  readonly featureSet: number;
  readonly size: number;
  readonly scale: number;
}

/** A small network over word vectors and the pair features, trained with the softmax ranking loss. */
export function neuralPlugin(options: NeuralOptions = {}): PairwisePlugin {
  // Training ends by loading what it saved, so that a model scores alike before and after it is stored.
  return { id: "neural", version: 1, train: (data, random) => load(save(fitNetwork(data, random, options))), load };
}

export const neural = /* @__PURE__ */ neuralPlugin();

function save({ vocabulary, embeddings, layers }: Network): Uint8Array {
  const scale = embeddings.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9) / 127;
  const sections: Record<string, Section> = {
    ids: vocabulary.ids,
    rows: vocabulary.rows,
    embeddings: Int8Array.from(embeddings, (value) => Math.round(value / scale)),
  };
  for (const [name, { weights, bias }] of Object.entries(layers))
    Object.assign(sections, { [name]: weights.values, [`${name}.bias`]: bias.values });
  return packBundle({ featureSet: FEATURE_SET, size: vocabulary.size, scale } satisfies Meta, sections);
}

function load(bytes: Uint8Array): PairwiseModel {
  const bundle = unpackBundle<Meta>(bytes);
  const { featureSet, size, scale } = bundle.meta;
  const network = createNetwork(
    { size, ids: bundle.get("ids", Int32Array), rows: bundle.get("rows", Int32Array) },
    () => 0,
  );
  const [stored, { embeddings }] = [bundle.get("embeddings", Int8Array), network];
  for (let at = 0; at < stored.length; at++) embeddings[at] = stored[at]! * scale;
  for (const [name, { weights, bias }] of Object.entries(network.layers)) {
    weights.values.set(bundle.get(name, Float32Array));
    bias.values.set(bundle.get(`${name}.bias`, Float32Array));
  }
  return {
    score(pairs) {
      const scores = new Float32Array(pairs.anaphor.length);
      for (const batch of batchesOf(pairs, featuresOf(pairs, featureSet), 512))
        forward(network, batch, scores.subarray(batch.start));
      for (const { start, end } of anaphorRanges(pairs)) normalise(scores, start, end);
      return scores;
    },
    save: () => bytes,
  };
}
