import { NA, type Pairs, type Random } from "@coref/core";
import { anaphorRanges, type Features, FEATURES_PER_MENTION, profilesOf } from "@coref/features";
import { createHeap, type Dense, dense, type Heap } from "@coref/kernels";
import { slotOf, type Vocabulary } from "./vocabulary.js";

export const WIDTH = 64;
export const TOP = 32;
/** Of each word vector, this many values are used. */
const VECTOR = 64;
const VECTOR_VALUES = Float32Array.from({ length: 256 }, (_, at) => (at - 128) / 96);
const MOST_PAIRS = 512;
const MOST_MENTIONS = 2 * MOST_PAIRS;

/** A run of whole anaphors that goes through the network at once. */
export interface Batch {
  readonly pairs: Pairs;
  readonly features: Features;
  readonly start: number;
  readonly end: number;
}

export function batchesOf(pairs: Pairs, features: Features, size: number): Batch[] {
  const batches: Batch[] = [];
  for (const { start, end } of anaphorRanges(pairs)) {
    const last = batches.at(-1);
    if (end - start > MOST_PAIRS) throw new RangeError(`an anaphor has more than ${MOST_PAIRS} candidates`);
    if (last && end - last.start <= size) batches[batches.length - 1] = { ...last, end };
    else batches.push({ pairs, features, start, end });
  }
  return batches;
}

/**
 * m = relu(Σ embeddings + W · [head's vector, governor's vector]) for each mention. For each pair,
 * h = relu(Σ embeddings + A · mᵢ + B · mⱼ + C · (mᵢ ⊙ mⱼ)), then one more layer and a sum. NA has m = 0.
 */
export interface Network {
  readonly heap: Heap;
  readonly vocabulary: Vocabulary;
  readonly embeddings: Float32Array;
  readonly layers: Readonly<Record<"words" | "roles" | "product" | "top", Dense>>;
  /** What the last `forward` left, a row for each mention or pair of its batch. */
  readonly values: Readonly<Record<"vectors" | "mentions" | "roles" | "products" | "hidden" | "top", Float32Array>>;
  /** Each pair's two rows among the mentions, and the rows of embeddings that each mention and then each pair summed. */
  readonly links: Readonly<Record<"antecedent" | "anaphor" | "rows" | "ends", Int32Array>>;
}

export function createNetwork(vocabulary: Vocabulary, random: Random): Network {
  const heap = createHeap(2 ** 23 + 12 * WIDTH * vocabulary.size);
  const [perMention, perPair] = [MOST_MENTIONS, MOST_PAIRS].map(
    (rows) => (width: number) => heap.floats(rows * width),
  ) as [Rows, Rows];
  return {
    heap,
    vocabulary,
    embeddings: heap.floats(vocabulary.size * WIDTH),
    layers: {
      words: dense(heap, 2 * VECTOR, WIDTH, random),
      roles: dense(heap, WIDTH, 2 * WIDTH, random),
      product: dense(heap, WIDTH, WIDTH, random),
      top: dense(heap, WIDTH, TOP, random),
    },
    values: {
      vectors: perMention(2 * VECTOR),
      mentions: perMention(WIDTH),
      roles: perMention(2 * WIDTH),
      products: perPair(WIDTH),
      hidden: perPair(WIDTH),
      top: perPair(TOP),
    },
    links: {
      antecedent: new Int32Array(MOST_PAIRS),
      anaphor: new Int32Array(MOST_PAIRS),
      rows: heap.integers(64 * (MOST_MENTIONS + MOST_PAIRS)),
      ends: new Int32Array(MOST_MENTIONS + MOST_PAIRS + 1),
    },
  };
}

type Rows = (width: number) => Float32Array;

/** Half of the top layer counts for a link and half against it, so that it needs no weights of its own. */
export function topSign(unit: number): number {
  return unit < TOP / 2 ? 0.5 : -0.5;
}

/** In training: whether to keep a feature, and a way to drop some of a layer's values. */
export interface Noise {
  keep(): boolean;
  drop(values: Float32Array, length: number): void;
}

/** Gives a row to each mention of the batch, with its word vectors. Row 0 is NA. */
function placeMentions({ values, links }: Network, { pairs, start, end }: Batch): number[] {
  const { table, all } = profilesOf(pairs.doc, pairs.mentions);
  const { dimensions, values: source } = pairs.vectors;
  const placed = new Map([[NA, 0]]);
  const copy = (word: number, to: number): void => {
    const row = word < 0 ? -1 : pairs.vectors.row(table.lower(word));
    const length = row < 0 ? 0 : Math.min(VECTOR, dimensions);
    for (let k = 0; k < length; k++) values.vectors[to + k] = VECTOR_VALUES[source[row * dimensions + k]! + 128]!;
    if (length < VECTOR) values.vectors.fill(0, to + length, to + VECTOR);
  };
  const rowOf = (index: number): number => {
    const known = placed.get(index);
    const profile = known === undefined ? all[index] : undefined;
    if (!profile) return known ?? 0;
    // The vectors of pronouns and personal names would tell the network a gender.
    const isHidden = profile.pronoun || (profile.type === "name" && profile.mention.traits.entityType === "person");
    copy(isHidden ? -1 : profile.mention.head, 2 * VECTOR * placed.size);
    copy(
      profile.governor === profile.mention.head && isHidden ? -1 : profile.governor,
      2 * VECTOR * placed.size + VECTOR,
    );
    return placed.set(index, placed.size).size - 1;
  };
  for (let pair = start; pair < end; pair++) {
    links.antecedent[pair - start] = rowOf(pairs.antecedent[pair]!);
    links.anaphor[pair - start] = rowOf(pairs.anaphor[pair]!);
  }
  return [...placed.keys()];
}

/** Writes each pair's score into `out` from 0, and gives the number of mention rows used. */
export function forward(network: Network, batch: Batch, out: Float32Array | Float64Array, noise?: Noise): number {
  const { heap, vocabulary, embeddings, layers, values, links } = network;
  const { mentions, roles, products, hidden, top } = values;
  const { gather, rectify } = heap.kernels;
  const { ofMentions, ofPairs, starts } = batch.features;
  const count = batch.end - batch.start;
  // Reading `byteOffset` is slow enough to matter in these loops.
  const [mentionsAt, productsAt, hiddenAt] = [mentions.byteOffset, products.byteOffset, hidden.byteOffset];
  const [embeddingsAt, rolesAt, rowsAt] = [embeddings.byteOffset, roles.byteOffset, links.rows.byteOffset];
  let used = 0;
  let bags = 0;
  const embed = (address: number, ids: Int32Array, from: number, to: number): void => {
    const first = used;
    if (from === to) links.rows[used++] = 0;
    for (let at = from; at < to; at++) {
      const row = vocabulary.rows[slotOf(vocabulary, ids[at]!)]!;
      if (row !== 0 && (!noise || noise.keep())) links.rows[used++] = row;
    }
    links.ends[++bags] = used;
    gather(address, embeddingsAt, rowsAt + 4 * first, used - first, WIDTH);
  };

  const placed = placeMentions(network, batch);
  noise?.drop(values.vectors, placed.length * 2 * VECTOR);
  layers.words.forward(mentions, values.vectors, placed.length);
  placed.forEach((index, row) => {
    const from = Math.max(0, index) * FEATURES_PER_MENTION;
    embed(mentionsAt + 4 * WIDTH * row, ofMentions, from, row ? from + FEATURES_PER_MENTION : from);
  });
  mentions.fill(0, 0, WIDTH);
  rectify(mentions.byteOffset, placed.length * WIDTH);
  noise?.drop(mentions, placed.length * WIDTH);
  layers.roles.forward(roles, mentions, placed.length);

  for (let pair = 0; pair < count; pair++) {
    const a = mentionsAt + 4 * WIDTH * links.antecedent[pair]!;
    heap.kernels.products(productsAt + 4 * WIDTH * pair, a, mentionsAt + 4 * WIDTH * links.anaphor[pair]!, WIDTH);
  }
  layers.product.forward(hidden, products, count);
  for (let pair = 0; pair < count; pair++) {
    const address = hiddenAt + 4 * WIDTH * pair;
    embed(address, ofPairs, starts[batch.start + pair]!, starts[batch.start + pair + 1]!);
    links.rows[used] = 2 * links.antecedent[pair]!;
    links.rows[used + 1] = 2 * links.anaphor[pair]! + 1;
    gather(address, rolesAt, rowsAt + 4 * used, 2, WIDTH);
  }
  rectify(hidden.byteOffset, count * WIDTH);
  noise?.drop(hidden, count * WIDTH);
  layers.top.forward(top, hidden, count);
  rectify(top.byteOffset, count * TOP);
  for (let pair = 0; pair < count; pair++) {
    let score = 0;
    for (let unit = 0; unit < TOP; unit++) score += topSign(unit) * top[pair * TOP + unit]!;
    out[pair] = score;
  }
  return placed.length;
}
