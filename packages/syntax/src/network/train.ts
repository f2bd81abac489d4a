import {
  CorefError,
  type Document,
  hashString,
  type OnProgress,
  packBundle,
  type Random,
  type Section,
  shuffled,
  type Token,
  type WordVectors,
} from "@coref/core";
import { networkForm } from "../text/plain.js";
import { createLearner, type Example, type Learner } from "./learner.js";
import type { ParserMeta } from "./parser.js";
import { MAX_WORDS, padded, type Shape, WIDTH } from "./shape.js";
import { wordFeatures } from "./word-features.js";

export interface SyntaxOptions {
  readonly epochs?: number;
  /** LSTM units in each direction; a multiple of 16. */
  readonly units?: number;
  readonly onProgress?: OnProgress;
}

const RATE = 0.004;
const BATCH_WORDS = 400;
const DROPOUT = 0.12;
const WARM_UP = 0.02;
/** The shares of sentences shown in lower and in upper case, so that such text is parsed too. */
const LOWER = 0.08;
const UPPER = 0.02;

function commonest(values: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Trains the tagger and parser on documents with tags and dependency trees. */
export function trainSyntax(
  treebank: readonly Document[],
  vectors: WordVectors,
  random: Random,
  { epochs = 10, units = 64, onProgress }: SyntaxOptions = {},
): Uint8Array {
  const sentences = treebank
    .flatMap((doc) => doc.sentences.map(({ start, end }) => ({ start, tokens: doc.tokens.slice(start, end) })))
    .filter(({ tokens }) => tokens.length <= MAX_WORDS && tokens.every((token) => token.tag && token.relation));
  if (sentences.length === 0)
    throw new CorefError("no-trees", "no sentence has tags and a tree", "train on a CoNLL-U treebank");
  const all = sentences.flatMap(({ tokens }) => tokens);
  const inventory = (of: (token: Token) => string): string[] =>
    commonest(all.map(of))
      .slice(0, WIDTH)
      .map(([value]) => value);
  const [tags, relations] = [inventory((token) => token.tag), inventory((token) => token.relation)];
  const shape: Shape = { fixed: padded(vectors.dimensions), learned: 48, buckets: 2 ** 15, units, tags, relations };
  const counts = new Map(
    commonest(all.map((token) => networkForm(token).toLowerCase())).map(([word, n]) => [hashString(word), n]),
  );
  // Rare words are often hidden, so that the network learns what to do with unknown ones.
  const seen = (hash: number): boolean => (counts.get(hash) ?? 0) > 1 && random() > 1 / (1 + (counts.get(hash) ?? 0));
  const prepared = sentences.map(({ start, tokens }) => ({
    forms: tokens.map(networkForm),
    tags: tokens.map((token) => Math.max(0, tags.indexOf(token.tag))),
    heads: tokens.map((token, word) => (token.head < 0 ? word : token.head - start)),
    relations: tokens.map((token) => Math.max(0, relations.indexOf(token.relation))),
  }));
  const exampleOf = (sentence: (typeof prepared)[number]): Example => {
    const draw = random();
    const recase = (form: string): string =>
      draw < LOWER ? form.toLowerCase() : draw > 1 - UPPER ? form.toUpperCase() : form;
    return { ...sentence, words: sentence.forms.map((form) => wordFeatures(recase(form), shape, vectors, seen)) };
  };

  const learner = createLearner(shape, vectors, DROPOUT, random);
  const total = epochs * all.length;
  let [done, updated] = [0, 0];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const sentence of shuffled(prepared, random)) {
      learner.learn(exampleOf(sentence));
      done += sentence.forms.length;
      if (done - updated < Math.min(BATCH_WORDS, all.length) && done < total) continue;
      learner.update(RATE * Math.min(done / total / WARM_UP, 1, 1.5 * (1 - done / total)));
      updated = done;
      onProgress?.("parser", done, total);
    }
  }
  const known = Int32Array.from(
    [...counts].filter(([, count]) => count > 1),
    ([hash]) => hash,
  ).sort();
  return save(learner, shape, known);
}

function save({ layers, embeddings }: Learner, shape: Shape, known: Int32Array): Uint8Array {
  const sections: Record<string, Section> = { known };
  const scales: Record<string, number> = {};
  const integers = (name: string, values: Float32Array, limit: number): Float32Array => {
    const scale = (scales[name] = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9) / limit);
    return values.map((value) => Math.round(value / scale));
  };
  sections.embeddings = Int8Array.from(integers("embeddings", embeddings.values, 127));
  for (const [name, { weights, bias }] of Object.entries(layers)) {
    sections[name] = Int16Array.from(integers(name, weights.values, 2047));
    sections[`${name}.bias`] = bias.values;
  }
  return packBundle({ version: 1, shape, scales } satisfies ParserMeta, sections);
}
