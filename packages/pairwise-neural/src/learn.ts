import { type LabelledPairs, type Random, shuffled } from "@coref/core";
import { anaphorRanges, featuresOf } from "@coref/features";
import { adam, type Parameter } from "@coref/kernels";
import { softmaxLoss } from "@coref/pairwise";
import {
  type Batch,
  batchesOf,
  createNetwork,
  forward,
  type Network,
  type Noise,
  TOP,
  topSign,
  WIDTH,
} from "./network.js";
import { buildVocabulary } from "./vocabulary.js";

export interface NeuralOptions {
  readonly epochs?: number;
  readonly rate?: number;
  readonly dropout?: number;
  readonly featureDropout?: number;
}

const BATCH_PAIRS = 96;
const PAIRS_PER_STEP = 600;

export interface Backward {
  readonly embeddings: Parameter;
  readonly touched: Set<number>;
  /** Runs a batch forward and back, adding to the gradients, and gives its loss. */
  learn(batch: Batch, labels: Uint8Array): number;
}

export function backwardOf(network: Network, dropout: number, featureDropout: number, random: Random): Backward {
  const { heap, layers, values, links } = network;
  const { length } = network.embeddings;
  const embeddings = {
    values: network.embeddings,
    gradient: heap.floats(length),
    mean: new Float32Array(length),
    variance: new Float32Array(length),
  };
  const like = (array: Float32Array): Float32Array => heap.floats(array.length);
  const [dTop, dHidden, dProducts, dRoles, dMentions] = [
    like(values.top),
    like(values.hidden),
    like(values.products),
    like(values.roles),
    like(values.mentions),
  ];
  const [scores, gradient] = [new Float64Array(links.anaphor.length), new Float64Array(links.anaphor.length)];
  const boost = 1 / (1 - dropout);
  const mask = Float32Array.from({ length: 2 ** 18 }, () => (random() < dropout ? 0 : boost));
  const noise: Noise = {
    keep: () => random() >= featureDropout,
    drop(array, size) {
      for (let at = 0, from = Math.floor(random() * (mask.length - size)); at < size; at++)
        array[at]! *= mask[from + at]!;
    },
  };
  const touched = new Set<number>();
  const first = heap.integers(1).byteOffset;
  const addTo = (table: Float32Array, row: number, source: Float32Array, from: number): void =>
    heap.kernels.gather(table.byteOffset + 4 * WIDTH * row, source.byteOffset + 4 * WIDTH * from, first, 1, WIDTH);
  const scatter = (bag: number, source: Float32Array, from: number): void => {
    for (let at = links.ends[bag]!; at < links.ends[bag + 1]!; at++) {
      addTo(embeddings.gradient, links.rows[at]!, source, from);
      touched.add(links.rows[at]!);
    }
  };
  // A value that was dropped is 0, like one that was rectified, so one test serves for both.
  const throughRelu = (d: Float32Array, output: Float32Array, size: number): void => {
    for (let at = 0; at < size; at++) d[at]! *= boost * +(output[at]! > 0);
  };
  return {
    embeddings,
    touched,
    learn(batch, labels) {
      const count = batch.end - batch.start;
      const rows = forward(network, batch, scores, noise);
      let loss = 0;
      for (const { start, end } of anaphorRanges({ anaphor: links.anaphor.subarray(0, count) })) {
        loss += softmaxLoss(
          scores.subarray(start, end),
          labels.subarray(batch.start + start, batch.start + end),
          gradient.subarray(start, end),
        );
      }
      for (let at = 0; at < count * TOP; at++) {
        const g = gradient[Math.floor(at / TOP)]!;
        dTop[at] = Math.abs(g) > 1e-6 ? g * topSign(at % TOP) * +(values.top[at]! > 0) : 0;
      }
      for (const d of [dHidden, dProducts]) d.fill(0, 0, count * WIDTH);
      for (const d of [dRoles, dMentions]) d.fill(0, 0, 2 * rows * WIDTH);
      layers.top.backward(dTop, values.hidden, count, dHidden);
      throughRelu(dHidden, values.hidden, count * WIDTH);
      layers.product.backward(dHidden, values.products, count, dProducts);
      for (let pair = 0; pair < count; pair++) {
        const [a, b] = [links.antecedent[pair]!, links.anaphor[pair]!];
        if (Math.abs(gradient[pair]!) <= 1e-6) continue;
        scatter(rows + pair, dHidden, pair);
        addTo(dRoles, 2 * a, dHidden, pair);
        addTo(dRoles, 2 * b + 1, dHidden, pair);
        for (let k = 0; k < WIDTH; k++) {
          dMentions[a * WIDTH + k]! += dProducts[pair * WIDTH + k]! * values.mentions[b * WIDTH + k]!;
          dMentions[b * WIDTH + k]! += dProducts[pair * WIDTH + k]! * values.mentions[a * WIDTH + k]!;
        }
      }
      layers.roles.backward(dRoles, values.mentions, rows, dMentions);
      throughRelu(dMentions, values.mentions, rows * WIDTH);
      layers.words.backward(dMentions, values.vectors, rows);
      for (let row = 1; row < rows; row++) scatter(row, dMentions, row);
      return loss;
    },
  };
}

export function fitNetwork(data: readonly LabelledPairs[], random: Random, options: NeuralOptions): Network {
  const { epochs = 4, rate = 0.003, dropout = 0.2, featureDropout = 0.1 } = options;
  const network = createNetwork(buildVocabulary(data), random);
  network.embeddings.forEach((_, at) => (network.embeddings[at] = 0.04 * (random() - 0.5)));
  const { embeddings, touched, learn } = backwardOf(network, dropout, featureDropout, random);
  const batches = data.flatMap(({ pairs, labels }) =>
    batchesOf(pairs, featuresOf(pairs), BATCH_PAIRS).map((batch) => ({ batch, labels })),
  );
  const total = epochs * data.reduce((sum, { labels }) => sum + labels.length, 0);
  // A small corpus still gets a few hundred steps.
  const stepSize = Math.min(PAIRS_PER_STEP, total / 300);
  let [done, stepped] = [0, 0];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { batch, labels } of shuffled(batches, random)) {
      learn(batch, labels);
      done += batch.end - batch.start;
      if (done - stepped < stepSize) continue;
      stepped = done;
      const now = rate * Math.min((30 * done) / total, 1 - done / total);
      for (const layer of Object.values(network.layers)) layer.update(now);
      for (const row of touched) adam(embeddings, now, row * WIDTH, (row + 1) * WIDTH);
      touched.clear();
    }
  }
  return network;
}
