import { pronounOf, type WordTable } from "@coref/core";
import { bucket, BUCKET_NAMES } from "./buckets.js";
import type { Profile, Profiles } from "./profile.js";

/** A feature of one mention. Its value is hashed for the models, and shown as it is in explanations. */
export interface MentionTemplate {
  readonly name: string;
  value(profile: Profile, table: WordTable, profiles: Profiles): string;
}

/** A word in lower case, with "he" and "she" made alike. */
export function neutralWord(table: WordTable, word: number): string {
  const form = table.lower(word);
  const pronoun = pronounOf(form);
  if (pronoun?.family !== "he" && pronoun?.family !== "she") return form;
  return pronoun.reflexive
    ? "himself/herself"
    : form === pronoun.family
      ? "he/she"
      : table.token(word).relation === "nmod:poss"
        ? "his/her"
        : "him/her";
}

const count = (value: number): string => BUCKET_NAMES[bucket(value)] ?? "";
const flag = (value: boolean): string => (value ? "yes" : "no");
const REFERRING = ["under 0.1", "under 0.3", "under 0.6", "under 0.85", "under 0.96", "likely", "given"];
const MODIFIERS = ["nmod", "acl", "appos", "amod", "compound", "nummod"];
const CLAUSES = ["cop", "csubj", "ccomp", "xcomp", "obj"];

/** Which of some relations a word's dependents have. */
function dependents(table: WordTable, word: number, relations: readonly string[]): string {
  let found = "";
  for (const relation of relations)
    if (table.child(word, relation) >= 0) found = found ? `${found} ${relation}` : relation;
  return found || "none";
}

/** A name's own words would be learned by heart, so its entity type stands for them. */
function wordOf({ mention }: Profile, table: WordTable, word: number): string {
  return table.token(word).tag === "NNP" && mention.traits.entityType === "person"
    ? "a person's name"
    : neutralWord(table, word);
}

export const MENTION_TEMPLATES: readonly MentionTemplate[] = [
  { name: "type", value: (p) => p.type },
  { name: "head", value: (p, t) => wordOf(p, t, p.mention.head) },
  { name: "first word", value: (p, t) => wordOf(p, t, p.mention.start) },
  { name: "last word", value: (p, t) => wordOf(p, t, p.mention.end - 1) },
  { name: "word before", value: (p, t) => neutralWord(t, p.mention.start - 1) },
  { name: "word after", value: (p, t) => neutralWord(t, p.mention.end) },
  { name: "tag before", value: (p, t) => t.token(p.mention.start - 1).tag },
  { name: "tag after", value: (p, t) => t.token(p.mention.end).tag },
  { name: "head's tag", value: (p, t) => (p.mention.coordinated ? "coordination" : t.token(p.mention.head).tag) },
  { name: "determiner", value: (p) => p.determiner },
  { name: "role", value: (p) => p.role },
  { name: "relation", value: (p, t) => t.token(p.mention.head).relation },
  { name: "preposition", value: (p, t) => t.lower(t.child(p.mention.head, "case")) },
  { name: "governor", value: (p, t) => neutralWord(t, p.governor) },
  { name: "governor's tag", value: (p, t) => t.token(p.governor).tag },
  { name: "governor's relation", value: (p, t) => t.token(p.governor).relation },
  { name: "governor's dependents", value: (p, t) => dependents(t, p.governor, CLAUSES) },
  { name: "modifiers", value: (p, t) => dependents(t, p.mention.head, MODIFIERS) },
  { name: "length", value: (p) => count(p.mention.end - p.mention.start) },
  { name: "depth", value: (p, t) => count(t.depths[p.mention.head]!) },
  { name: "inside a mention of type", value: (p, _, { all }) => (p.parent < 0 ? "none" : (all[p.parent]?.type ?? "")) },
  {
    name: "words into the sentence",
    value: (p, t) => count(p.mention.start - (t.doc.sentences[p.mention.sentence]?.start ?? 0)),
  },
  { name: "sentence number", value: (p) => count(p.mention.sentence) },
  { name: "entity type", value: (p) => p.mention.traits.entityType },
  { name: "tree", value: (_, { doc }) => (doc.predictedTrees ? "predicted" : "given") },
  { name: "number", value: (p) => p.mention.traits.number },
  {
    name: "has a gender",
    value: ({ mention }) => flag(mention.traits.gender === "male" || mention.traits.gender === "female"),
  },
  { name: "WordNet class", value: (p) => `${p.pronoun ? 0 : p.mention.traits.meaning.wordClass}` },
  {
    name: "voice",
    value: ({ mention }) =>
      mention.traits.voice.quoted ? "quoted" : mention.traits.voice.speaker ? "speaker" : "narrator",
  },
  {
    name: "chance of referring",
    value: ({ mention }) =>
      REFERRING[[0.1, 0.3, 0.6, 0.85, 0.96, 1, 2].findIndex((edge) => mention.referring < edge)] ?? "",
  },
  { name: "same heads before", value: (p) => count(Math.min(p.earlier, 8)) },
  {
    name: "same heads after",
    value: (p, _, { counts }) => count(Math.min((counts.get(p.head) ?? 0) - p.earlier - 1, 8)),
  },
];
