import { type Bundle, damagedModel, unpackBundle, type WordVectors, partitionPoint } from "@coref/core";
import { createHeap, type Heap, packWeights } from "@coref/kernels";
import { arcScorer, argmax, labelInputs } from "./arcs.js";
import { bestTree } from "./eisner.js";
import { MAX_WORDS, padded, ROW, type Shape, TAG, WIDTH } from "./shape.js";
import { embed, wordFeatures } from "./word-features.js";

export interface ParserMeta {
  readonly version: number;
  readonly shape: Shape;
  /** What a unit of each integer section is worth. */
  readonly scales: Readonly<Record<string, number>>;
}

export interface Parse {
  readonly tags: readonly string[];
  /** The root heads itself. */
  readonly heads: Int32Array;
  readonly relations: readonly string[];
}

/** Parses one sentence of 1 to `MAX_WORDS` words. */
export type Parser = (words: readonly string[]) => Parse;

/** An LSTM's outputs lie within ±1 and other inputs within ±16. With 12-bit weights, sums then fit in 32 bits. */
const NARROW = 2048;
const WIDE = 256;
const CACHED_WORDS = 8192;

/** `out = base + x · W` between addresses, for one row or many. `base` is the layer's bias by default. */
interface Projection {
  one(out: number, x: number, base?: number): void;
  many(out: number, x: number, rows: number): void;
}

function projectionOf(heap: Heap, bundle: Bundle<ParserMeta>, name: string, inputScale: number): Projection {
  const stored = bundle.get(name, Int16Array);
  const storedBias = bundle.get(`${name}.bias`, Float32Array);
  const columns = storedBias.length;
  const inner = stored.length / columns;
  const [weights, bias] = [heap.shorts(stored.length), heap.floats(columns)];
  packWeights(weights, stored, inner, columns);
  bias.set(storedBias);
  const scale = (bundle.meta.scales[name] ?? 0) / inputScale;
  const [w, b, { project, projectRows }] = [weights.byteOffset, bias.byteOffset, heap.kernels];
  return {
    one: (out, x, base = b) => project(out, base, x, w, inner, columns, scale),
    many: (out, x, rows) => projectRows(out, b, x, w, inner, columns, rows, scale),
  };
}

function includes(sorted: Int32Array, value: number): boolean {
  const low = partitionPoint(sorted.length, (at) => sorted[at]! < value);
  return sorted[low] === value;
}

export function loadParser(bytes: Uint8Array, vectors: WordVectors, accelerate = true): Parser {
  const bundle = unpackBundle<ParserMeta>(bytes);
  const { version, shape, scales } = bundle.meta;
  if (version !== 1 || shape.fixed !== padded(vectors.dimensions)) throw damagedModel("its parser does not fit");
  const { units } = shape;
  /** The bytes in one direction's gates, and in one word's row of 16-bit outputs. */
  const [gateBytes, rowBytes] = [16 * units, 4 * units];
  const heap = createHeap(2 ** 22 + 2 * gateBytes * CACHED_WORDS, { accelerate });
  const { cell, quantise } = heap.kernels;
  const directions = [0, 1, 2, 3].map((at) => ({
    input: projectionOf(heap, bundle, `input${at}`, at < 2 ? WIDE : NARROW),
    recurrent: projectionOf(heap, bundle, `recurrent${at}`, NARROW),
  }));
  const projection = projectionOf(heap, bundle, "projection", NARROW);
  const labels = projectionOf(heap, bundle, "labels", WIDE);
  const [known, embeddings] = [bundle.get("known", Int32Array), bundle.get("embeddings", Int8Array)];

  const embedded = heap.floats(shape.fixed + shape.learned);
  const integers = heap.shorts(MAX_WORDS * WIDTH + embedded.length).byteOffset;
  const [lower, upper] = [heap.shorts(MAX_WORDS * 2 * units).byteOffset, heap.shorts(MAX_WORDS * 2 * units).byteOffset];
  const inputs = heap.floats(MAX_WORDS * 4 * units).byteOffset;
  const gates = heap.floats(4 * units).byteOffset;
  const [zero, state, output] = [
    heap.floats(units).byteOffset,
    heap.floats(units).byteOffset,
    heap.floats(units).byteOffset,
  ];
  const [rows, hidden, relationScores] = [
    heap.floats(MAX_WORDS * ROW),
    heap.floats(MAX_WORDS * WIDTH),
    heap.floats(WIDTH),
  ];
  const scoreArcs = arcScorer(heap);

  // The first layer's input depends on the word alone, so it is worked out once for each.
  const cache = heap.floats(CACHED_WORDS * 8 * units).byteOffset;
  const cached = new Map<string, number>();
  function inputOf(word: string): number {
    let address = cached.get(word);
    if (address === undefined) {
      cached.set(word, (address = cache + 2 * gateBytes * cached.size));
      const features = wordFeatures(word, shape, vectors, (hash) => includes(known, hash));
      embed(embedded, 0, features, shape, vectors, embeddings, scales.embeddings ?? 0);
      quantise(integers, embedded.byteOffset, embedded.length, WIDE);
      directions[0]?.input.one(address, integers);
      directions[1]?.input.one(address + gateBytes, integers);
    }
    return address;
  }

  const sources = new Int32Array(MAX_WORDS);
  /** Runs one direction over the gate inputs at `sources`, into its half of the rows at `out`. */
  function recur(recurrent: Projection, out: number, length: number, reversed: boolean): void {
    let [previous, before] = [zero, zero];
    for (let count = 0; count < length; count++) {
      const word = reversed ? length - 1 - count : count;
      recurrent.one(gates, previous, sources[word]);
      cell(gates, before, state, output, units);
      before = state;
      previous = out + word * rowBytes + (reversed ? rowBytes / 2 : 0);
      quantise(previous, output, units, NARROW);
    }
  }

  return (words) => {
    const { length } = words;
    if (cached.size + length > CACHED_WORDS) cached.clear();
    directions.forEach(({ input, recurrent }, at) => {
      for (let word = 0; word < length; word++) {
        if (at === 0) sources[word] = inputOf(words[word] ?? "");
        else if (at === 1) sources[word]! += gateBytes;
        else sources[word] = inputs + word * gateBytes;
      }
      if (at >= 2) input.many(inputs, lower, length);
      recur(recurrent, at < 2 ? lower : upper, length, at % 2 === 1);
    });
    projection.many(rows.byteOffset, upper, length);
    const heads = bestTree(scoreArcs(rows, length), length, padded(length));
    labelInputs(hidden, rows, heads);
    quantise(integers, hidden.byteOffset, length * WIDTH, WIDE);
    const root = shape.relations.indexOf("root");
    return {
      tags: words.map((_, word) => shape.tags[argmax(rows, word * ROW + TAG, shape.tags.length)] ?? ""),
      heads,
      relations: words.map((_, word) => {
        if (heads[word] === word) return "root";
        labels.one(relationScores.byteOffset, integers + 2 * WIDTH * word);
        relationScores[root] = -Infinity;
        return shape.relations[argmax(relationScores, 0, shape.relations.length)] ?? "dep";
      }),
    };
  };
}
