/**
 * The network: two bidirectional LSTM layers over word vectors, then one projection that gives each word its tag, a
 * query and a key for choosing heads (after Dozat and Manning, 2017), and two halves of a layer that labels arcs.
 */
export interface Shape {
  /** The width of the fixed word vectors, padded to a multiple of 16. */
  readonly fixed: number;
  /** The width and the number of the learned embeddings. */
  readonly learned: number;
  readonly buckets: number;
  /** In each direction of each layer. A multiple of 16. */
  readonly units: number;
  readonly tags: readonly string[];
  readonly relations: readonly string[];
}

export const LAYERS = 2;

/** Longer sentences are parsed in pieces, which bounds the cubic cost of decoding. */
export const MAX_WORDS = 120;

/** The width of a query, a key, the tags, the relations and the labelling layer. */
export const WIDTH = 64;

/** Where each part lies in a word's row of the projection. */
export const QUERY = 0;
export const KEY = WIDTH;
export const AS_DEPENDENT = 2 * WIDTH;
export const AS_HEAD = 3 * WIDTH;
export const TAG = 4 * WIDTH;
export const DISTANCE = 5 * WIDTH;
export const ROW = DISTANCE + 32;

const STEPS = [1, 2, 3, 4, 5, 6, 7, 9, 11, 14, 18, 24, 32, 48, MAX_WORDS];

/** Indexed by `head - word + MAX_WORDS`: the column that scores that distance. A word that heads itself is the root. */
export const DISTANCE_COLUMN = Int32Array.from({ length: 2 * MAX_WORDS + 1 }, (_, index) => {
  const offset = index - MAX_WORDS;
  return DISTANCE + (offset === 0 ? 0 : 2 * STEPS.findIndex((step) => Math.abs(offset) <= step) + (offset < 0 ? 1 : 2));
});

export function padded(length: number): number {
  return (length + 15) & ~15;
}
