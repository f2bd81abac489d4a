import type { WordVectors } from "@coref/core";
import { adam, createHeap, type Dense, dense, type Parameter, parameter } from "@coref/kernels";
import { arcScorer, labelInputs } from "./arcs.js";
import { lstm } from "./lstm.js";
import {
  AS_DEPENDENT,
  AS_HEAD,
  DISTANCE_COLUMN,
  KEY,
  LAYERS,
  MAX_WORDS,
  padded,
  QUERY,
  ROW,
  type Shape,
  TAG,
  WIDTH,
} from "./shape.js";
import { embed, type WordFeatures } from "./word-features.js";

export interface Example {
  readonly words: readonly WordFeatures[];
  readonly tags: readonly number[];
  /** The root heads itself. */
  readonly heads: readonly number[];
  readonly relations: readonly number[];
}

/** The network in floating point, with gradients. */
export interface Learner {
  readonly layers: Readonly<Record<string, Dense>>;
  readonly embeddings: Parameter;
  /** Adds a sentence's gradient, and gives its loss. */
  learn(example: Example): number;
  update(rate: number): void;
}

/** Turns scores into the gradient of the cross-entropy, in place, and gives the loss. */
function softmaxLoss(values: Float32Array, start: number, length: number, width: number, truth: number): number {
  let top = -Infinity;
  for (let at = start; at < start + length; at++) top = Math.max(top, values[at]!);
  let total = 0;
  for (let at = start; at < start + length; at++) {
    total += values[at] = values[at]! - top < -16 ? 0 : Math.exp(values[at]! - top);
  }
  for (let at = start; at < start + length; at++) values[at]! /= total;
  values.fill(0, start + length, start + width);
  return -Math.log(values[start + truth]!-- + 1e-7);
}

export function createLearner(shape: Shape, vectors: WordVectors, dropout: number, random: () => number): Learner {
  const { fixed, learned, units } = shape;
  const heap = createHeap(2 ** 26 + 8 * shape.buckets * learned);
  const embeddings = parameter(heap, shape.buckets * learned, 0.02, random);
  const widths = [fixed + learned, ...new Array<number>(LAYERS).fill(2 * units)];
  const levels = widths.map((width) => ({
    width,
    x: heap.floats(MAX_WORDS * width),
    dx: heap.floats(MAX_WORDS * width),
  }));
  const stack = widths
    .slice(0, -1)
    .map((width) => [false, true].map((reversed) => lstm(heap, width, units, reversed, random)));
  const projection = dense(heap, 2 * units, ROW, random);
  const labels = dense(heap, WIDTH, WIDTH, random);
  const layers: Record<string, Dense> = { projection, labels };
  stack
    .flat()
    .forEach(({ input, recurrent }, at) =>
      Object.assign(layers, { [`input${at}`]: input, [`recurrent${at}`]: recurrent }),
    );

  const buffer = (width: number): Float32Array => heap.floats(MAX_WORDS * width);
  const [rows, dRows] = [buffer(ROW), buffer(ROW)];
  const [hidden, dHidden, relations] = [buffer(WIDTH), buffer(WIDTH), buffer(WIDTH)];
  const [queries, keys, dQueries, dKeys] = [buffer(WIDTH), buffer(WIDTH), buffer(WIDTH), buffer(WIDTH)];
  const scoreArcs = arcScorer(heap);
  const { multiply } = heap.kernels;
  // Dropout reads a long mask from a random place, which is much cheaper than a random number for each value.
  const mask = Float32Array.from({ length: 2 ** 17 }, () => (random() < dropout ? 0 : 1 / (1 - dropout)));
  const drop = (values: Float32Array, length: number, from: number): void => {
    for (let at = 0; at < length; at++) values[at]! *= mask[from + at]!;
  };
  const touched = new Set<number>();

  function outputLoss({ tags, heads, relations: truth }: Example): number {
    const length = heads.length;
    const stride = padded(length);
    const scores = scoreArcs(rows, length);
    labelInputs(hidden, rows, heads);
    labels.forward(relations, hidden, length);
    dRows.fill(0, 0, length * ROW);
    let loss = 0;
    for (let word = 0, row = 0; word < length; word++, row += ROW) {
      dRows.set(rows.subarray(row + TAG, row + TAG + WIDTH), row + TAG);
      loss += softmaxLoss(dRows, row + TAG, shape.tags.length, WIDTH, tags[word] ?? 0);
      loss += softmaxLoss(scores, word * stride, length, stride, heads[word] ?? 0);
      loss += softmaxLoss(relations, word * WIDTH, shape.relations.length, WIDTH, truth[word] ?? 0);
      for (let head = 0; head < length; head++)
        dRows[row + DISTANCE_COLUMN[head - word + MAX_WORDS]!]! += scores[word * stride + head]!;
      queries.set(rows.subarray(row + QUERY, row + QUERY + WIDTH), word * WIDTH);
      keys.set(rows.subarray(row + KEY, row + KEY + WIDTH), word * WIDTH);
    }
    for (const gradient of [dHidden, dQueries, dKeys]) gradient.fill(0, 0, length * WIDTH);
    labels.backward(relations, hidden, length, dHidden);
    multiply(dQueries.byteOffset, scores.byteOffset, keys.byteOffset, length, length, WIDTH, 4 * stride, 4);
    multiply(dKeys.byteOffset, scores.byteOffset, queries.byteOffset, length, length, WIDTH, 4, 4 * stride);
    heads.forEach((head, word) => {
      for (let k = 0, at = word * WIDTH; k < WIDTH; k++, at++) {
        const gradient = dHidden[at]! * +(hidden[at]! > 0);
        dRows[word * ROW + QUERY + k] = dQueries[at]!;
        dRows[word * ROW + KEY + k] = dKeys[at]!;
        dRows[word * ROW + AS_DEPENDENT + k] = gradient;
        dRows[head * ROW + AS_HEAD + k]! += gradient;
      }
    });
    return loss;
  }

  /** Runs the layers from `depth` up and back, leaving the gradient of that level's input in its `dx`. */
  function pass(example: Example, depth: number): number {
    const length = example.words.length;
    const [level, above, directions = []] = [levels[depth], levels[depth + 1], stack[depth]];
    if (!level) return 0;
    const { x, dx, width } = level;
    const from = Math.floor(random() * (mask.length - length * width));
    drop(x, length * width, from);
    dx.fill(0, 0, length * width);
    let loss: number;
    if (above) {
      for (const direction of directions) direction.forward(above.x, x, length);
      loss = pass(example, depth + 1);
      for (const direction of directions) direction.backward(above.dx, x, length, dx);
    } else {
      projection.forward(rows, x, length);
      loss = outputLoss(example);
      projection.backward(dRows, x, length, dx);
    }
    drop(dx, length * width, from);
    return loss;
  }

  return {
    layers,
    embeddings,
    learn(example) {
      const [bottom] = levels;
      if (!bottom) return 0;
      const { x, dx, width } = bottom;
      example.words.forEach((word, at) => embed(x, at * width, word, shape, vectors, embeddings.values, 1));
      const loss = pass(example, 0);
      example.words.forEach(({ buckets }, at) => {
        for (const bucket of buckets) {
          touched.add(bucket);
          for (let k = 0; k < learned; k++) embeddings.gradient[bucket * learned + k]! += dx[at * width + fixed + k]!;
        }
      });
      return loss;
    },
    update(rate) {
      for (const layer of Object.values(layers)) layer.update(rate);
      for (const bucket of touched) adam(embeddings, rate, bucket * learned, (bucket + 1) * learned);
      touched.clear();
    },
  };
}
