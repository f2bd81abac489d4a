import { hashString, mix, type WordVectors } from "@coref/core";
import type { Shape } from "./shape.js";

/** What the network knows of a word. */
export interface WordFeatures {
  /** The row in the fixed vectors, or -1. */
  readonly vector: number;
  /** Rows in the learned embeddings. The first two stand for the whole word. */
  readonly buckets: readonly number[];
}

function spelling(word: string): string {
  return word
    .slice(0, 16)
    .replace(/\p{Lu}/gu, "X")
    .replace(/[^\P{L}X]/gu, "x")
    .replace(/\p{N}/gu, "d")
    .replace(/([Xx])\1{2,}/g, "$1$1");
}

/** `known` says whether a word's hash was common in training. Others share one embedding. */
export function wordFeatures(
  word: string,
  { buckets }: Shape,
  vectors: WordVectors,
  known: (hash: number) => boolean,
): WordFeatures {
  const lower = word.toLowerCase();
  const whole = known(hashString(lower)) ? lower : "";
  const parts = [whole, whole, spelling(word), lower.slice(-1), lower.slice(-2), lower.slice(-3), lower.slice(0, 2)];
  return {
    vector: vectors.row(lower),
    buckets: parts.map((part, kind) => (mix(hashString(part), kind + 1) >>> 0) % buckets),
  };
}

/** Writes a word's input row. `embeddings` times `scale` are the learned values. */
export function embed(
  out: Float32Array,
  at: number,
  { vector, buckets }: WordFeatures,
  { fixed, learned }: Shape,
  vectors: WordVectors,
  embeddings: Float32Array | Int8Array,
  scale: number,
): void {
  out.fill(0, at, at + fixed + learned);
  const { dimensions, values } = vectors;
  if (vector >= 0) for (let k = 0; k < dimensions; k++) out[at + k] = values[vector * dimensions + k]! / 48;
  for (const bucket of buckets) {
    for (let k = 0; k < learned; k++) out[at + fixed + k]! += scale * embeddings[bucket * learned + k]!;
  }
}
