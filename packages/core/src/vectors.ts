import { packBundle, unpackBundle } from "./bundle.js";
import { hashString } from "./hash.js";

/** Pretrained vectors for lower-case words, quantised to a byte a dimension. */
export interface WordVectors {
  readonly size: number;
  readonly dimensions: number;
  /** [size × dimensions], the commonest word first. Multiply by `scale`. */
  readonly values: Int8Array;
  readonly scale: number;
  /** The word's row, or -1. */
  row(word: string): number;
}

export const NO_VECTORS: WordVectors = { size: 0, dimensions: 0, values: new Int8Array(0), scale: 1, row: () => -1 };

interface Meta {
  readonly dimensions: number;
  readonly scale: number;
}

/** The slot of an open-addressed table that holds this hash, or the empty one where it belongs. */
function slotOf(hash: number, slots: Int32Array, hashes: Int32Array): number {
  const mask = slots.length - 1;
  let slot = (hash ^ (hash >>> 16)) & mask;
  while (slots[slot]! >= 0 && hashes[slots[slot]!] !== hash) slot = (slot + 1) & mask;
  return slot;
}

/** Only the words' hashes are kept, in a table that needs no building when the model loads. */
export function packVectors(words: readonly string[], values: Int8Array, scale: number): Uint8Array {
  const hashes = Int32Array.from(words, hashString);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(words.length * 1.5 + 1))).fill(-1);
  hashes.forEach((hash, row) => {
    const slot = slotOf(hash, slots, hashes);
    if (slots[slot]! < 0) slots[slot] = row;
  });
  const meta: Meta = { dimensions: words.length ? values.length / words.length : 0, scale };
  return packBundle(meta, { hashes, slots, values });
}

export function loadVectors(bytes: Uint8Array): WordVectors {
  const bundle = unpackBundle<Meta>(bytes);
  const hashes = bundle.get("hashes", Int32Array);
  const slots = bundle.get("slots", Int32Array);
  return {
    ...bundle.meta,
    size: hashes.length,
    values: bundle.get("values", Int8Array),
    row: (word) => slots[slotOf(hashString(word), slots, hashes)]!,
  };
}
