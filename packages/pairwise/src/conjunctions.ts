import { NA, type Pairs } from "@coref/core";
import { type Features, FEATURES_PER_MENTION, TYPES } from "@coref/features";

export const TABLE_SIZE = 2 ** 20;
const MASK = TABLE_SIZE - 1;

/**
 * Each feature counts alone, with the anaphor's type, and with both types (Durrett and Klein, 2013). A conjunction is an
 * offset from the feature's own slot, which keeps the three near each other in memory.
 */
const BY_TYPE = 1 + TYPES.length;
const AS_ANTECEDENT = 0;
const AS_ANAPHOR = BY_TYPE;
const AS_NEW = 2 * BY_TYPE;

/** Enough for any one pair. */
export const MOST_SLOTS = 256;

function mentionSlots(
  out: Int32Array,
  size: number,
  { ofMentions }: Features,
  mention: number,
  offset: number,
  type: number,
): number {
  for (let at = mention * FEATURES_PER_MENTION, end = at + FEATURES_PER_MENTION; at < end; at++) {
    out[size++] = (ofMentions[at]! + offset) & MASK;
    out[size++] = (ofMentions[at]! + offset + 1 + type) & MASK;
  }
  return size;
}

/** Writes the slots that all of an anaphor's links share, two for each feature, and gives their number. */
export function anaphorSlots(out: Int32Array, features: Features, anaphor: number): number {
  return mentionSlots(out, 0, features, anaphor, AS_ANAPHOR, features.types[anaphor]!);
}

/** Writes the slots of a mention as the antecedent of an anaphor of this type. */
export function antecedentSlots(out: Int32Array, features: Features, antecedent: number, type: number): number {
  return mentionSlots(out, 0, features, antecedent, AS_ANTECEDENT, type);
}

/** Writes a pair's own slots: three for each of its features, then two for each of its antecedent's. */
export function pairSlots(
  out: Int32Array,
  features: Features,
  pairs: Pairs,
  pair: number,
  withAntecedent = true,
): number {
  const { ofPairs, starts, types } = features;
  const antecedent = pairs.antecedent[pair]!;
  const type = types[pairs.anaphor[pair]!]!;
  if (antecedent === NA) return mentionSlots(out, 0, features, pairs.anaphor[pair]!, AS_NEW, type);
  const both = BY_TYPE + type * TYPES.length + types[antecedent]!;
  let size = 0;
  for (let at = starts[pair]!, end = starts[pair + 1]!; at < end; at++) {
    const id = ofPairs[at]!;
    out[size++] = id & MASK;
    out[size++] = (id + 1 + type) & MASK;
    out[size++] = (id + both) & MASK;
  }
  return withAntecedent ? mentionSlots(out, size, features, antecedent, AS_ANTECEDENT, type) : size;
}
