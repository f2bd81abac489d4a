import {
  ENTITY_TYPES,
  type EntityType,
  hashString,
  type Meaning,
  type Span,
  type WordTable,
  type WordVectors,
} from "@coref/core";
import type { Lexicon } from "../lexicon/lexicon.js";
import { genderOfNoun, titleOf } from "../lexicon/people.js";
import { feature, type Input } from "../linear.js";

export const KNOWN_TYPES = ENTITY_TYPES.slice(1);

const ONTONOTES_TYPES: Readonly<Record<string, EntityType>> = {
  PERSON: "person",
  ORG: "organization",
  GPE: "place",
  LOC: "place",
  FAC: "place",
  DATE: "time",
  TIME: "time",
  EVENT: "event",
  PRODUCT: "object",
  WORK_OF_ART: "abstract",
  LAW: "abstract",
  LANGUAGE: "abstract",
};

/** The type that the input's own entity tag gives a word. */
export function taggedType(table: WordTable, word: number): EntityType | undefined {
  const { entity } = table.token(word);
  return entity && Object.hasOwn(ONTONOTES_TYPES, entity) ? ONTONOTES_TYPES[entity] : undefined;
}

/** The sum of some words' vectors, scaled to about unit length. */
export function vectorOf(vectors: WordVectors, ...words: readonly string[]): Float32Array {
  const { dimensions, values } = vectors;
  const sum = new Float32Array(dimensions);
  for (const word of words) {
    const row = vectors.row(word);
    if (row >= 0) for (let k = 0; k < dimensions; k++) sum[k]! += values[row * dimensions + k]! / (100 * words.length);
  }
  return sum;
}

export function typeInput(
  table: WordTable,
  head: number,
  core: Span,
  meaning: Meaning,
  lexicon: Lexicon,
  vectors: WordVectors,
): Input {
  const { words, tags, relations } = table;
  const token = table.token(head);
  const lower = table.lower(head);
  const proper = +token.tag.startsWith("NNP");
  let last = head;
  while (last + 1 < core.end && table.token(last + 1).relation.startsWith("flat")) last++;
  const named = (word: number): number =>
    titleOf(table.lower(word)) ? 2 : +(lexicon.givenName(table.lower(word)) !== undefined);
  const apposition = token.relation === "appos" ? token.head : table.child(head, "appos");
  const partner = apposition >= 0 ? apposition : table.child(token.head, "cop") >= 0 ? token.head : -1;
  const marker = words[table.child(head, "case")];
  return {
    features: [
      feature(1, proper),
      feature(2, hashString(meaning.lemma)),
      feature(3, meaning.wordClass, proper),
      feature(4, tags[head]),
      feature(5, words[core.start], proper),
      feature(6, words[head - 1]),
      feature(7, words[last + 1], proper),
      feature(8, relations[head], words[token.head]),
      feature(9, marker, relations[head], proper),
      feature(10, hashString(lower.slice(-3)), proper),
      feature(11, proper, named(head), last - head),
      feature(12, proper, head > core.start ? named(core.start) : -1),
      feature(13, proper, +(vectors.row(lower) < 0), +(token.text === token.text.toUpperCase())),
      feature(14, partner < 0 ? -1 : lexicon.meaning(table.lower(partner), false).wordClass, proper),
      feature(15, words[last]),
      feature(16, +(genderOfNoun(meaning.lemma) === "unknown")),
      feature(17, +/^\d{4}$/.test(lower)),
      feature(18, proper, +(lexicon.alias(lower) === undefined)),
      ...meaning.hypernyms.map((id) => feature(19, id, proper)),
    ],
    dense: last > head ? vectorOf(vectors, lower, table.lower(last)) : vectorOf(vectors, lower),
  };
}
