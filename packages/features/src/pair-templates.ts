import { ENTITY_TYPES, hashString, mix, NUMBERS, type WordTable, type WordVectors } from "@coref/core";
import { bucket, BUCKET_NAMES } from "./buckets.js";
import { neutralWord } from "./mention-templates.js";
import {
  agrees,
  appositive,
  encloses,
  headMatch,
  NAME_RELATIONS,
  nameRelation,
  predicateNominal,
} from "./predicates.js";
import { DETERMINERS, type Profile, type Profiles, ROLES, TOPIC_WORDS, topicBit } from "./profile.js";
import { binding, BINDINGS, pathBetween, SPEAKER_LINKS, speakerLink, TURNS, turnRelation } from "./structure.js";

/** What a template may know beside the two mentions. */
export interface PairContext extends Profiles {
  readonly vectors: WordVectors;
  /** How many of the anaphor's candidates are nearer than this one; of them, how many agree, and are subjects too. */
  readonly nearer: number;
  readonly nearerAgreeing: number;
  readonly nearerSubjects: number;
}

/** A feature of an antecedent `a` and an anaphor `b`. The value 0 means that it is absent. */
export interface PairTemplate {
  readonly name: string;
  /** It applies only where neither is a pronoun, or only where they share a sentence. */
  readonly only?: "phrases" | "sentence";
  value(a: Profile, b: Profile, context: PairContext): number;
  describe(a: Profile, b: Profile, context: PairContext): string;
}

type Of<T> = (a: Profile, b: Profile, context: PairContext) => T;
type Only = PairTemplate["only"];

function flag(name: string, test: Of<boolean>, only?: Only): PairTemplate {
  return { name, only, value: (a, b, context) => (test(a, b, context) ? 1 : 0), describe: () => "yes" };
}

/** The first label stands for absence. */
function choice(name: string, labels: readonly string[], value: Of<number>, only?: Only): PairTemplate {
  return { name, only, value, describe: (a, b, context) => labels[value(a, b, context)] ?? "" };
}

function count(name: string, of: Of<number>, only?: Only): PairTemplate {
  return choice(name, ["", ...BUCKET_NAMES], (a, b, context) => 1 + bucket(of(a, b, context)), only);
}

function both<T extends string>(
  name: string,
  values: readonly T[],
  of: (profile: Profile) => T,
  only?: Only,
): PairTemplate {
  return {
    name,
    only,
    value: (a, b) => 1 + values.indexOf(of(a)) * values.length + values.indexOf(of(b)),
    describe: (a, b) => `${of(a)}, ${of(b)}`,
  };
}

function text(name: string, of: Of<string>, only?: Only): PairTemplate {
  const value: Of<number> = (a, b, context) => {
    const found = of(a, b, context);
    return found ? hashString(found) : 0;
  };
  return { name, only, value, describe: of };
}

function agreement(trait: "gender" | "animacy"): PairTemplate {
  return choice(trait, ["", "agrees", "clashes"], (a, b) => {
    const agreed = agrees(a, b, trait);
    return agreed === undefined ? 0 : agreed ? 1 : 2;
  });
}

function missing(words: readonly number[], from: readonly number[]): number {
  let total = 0;
  for (const word of words) if (!from.includes(word)) total++;
  return total;
}

function cosine({ row, values, dimensions }: WordVectors, first: string, second: string): number {
  const [a, b] = [row(first) * dimensions, row(second) * dimensions];
  if (a < 0 || b < 0 || dimensions === 0) return NaN;
  let [dot, aa, bb] = [0, 0, 0];
  for (let k = 0; k < dimensions; k++) {
    const x = values[a + k]!;
    const y = values[b + k]!;
    dot += x * y;
    aa += x * x;
    bb += y * y;
  }
  return dot / Math.sqrt(aa * bb);
}

function senseRelation({ mention: a }: Profile, { mention: b }: Profile): number {
  const first = a.traits.meaning;
  const second = b.traits.meaning;
  if (first.lemma === second.lemma) return 0;
  if (first.lemma.length > 3 && second.lemma.startsWith(first.lemma.slice(0, 5))) return 1;
  if (missing(second.senses, first.senses) < second.senses.length) return 2;
  if (missing(second.senses, first.hypernyms) < second.senses.length) return 3;
  if (missing(first.senses, second.hypernyms) < first.senses.length) return 4;
  return first.wordClass !== 0 && first.wordClass === second.wordClass ? 5 : 0;
}

function resemblance(a: Profile | undefined, b: Profile | undefined): number {
  if (!a || !b || a === b || a.pronoun || b.pronoun) return 0;
  const names = nameRelation(a, b);
  if (names === "clash" || names === "unrelated") return 3;
  return a.head === b.head || (names !== "" && names !== "overlap") ? 1 : senseRelation(a, b) % 5 > 0 ? 2 : 0;
}

function sharedTopics({ mention: a }: Profile, { mention: b }: Profile, { topics }: PairContext): number {
  let shared = 0;
  for (let k = 0; k < TOPIC_WORDS; k++) {
    for (
      let bits = topics[a.sentence * TOPIC_WORDS + k]! & topics[b.sentence * TOPIC_WORDS + k]!;
      bits;
      bits &= bits - 1
    )
      shared++;
  }
  return shared;
}

const RESEMBLANCES = ["", "matches", "is related", "is another name"];
const paragraphOf = ({ mention }: Profile, { doc }: WordTable): number =>
  doc.sentences[mention.sentence]?.paragraph ?? 0;
const HE_OR_SHE = hashString("he/she");
const headOf = (profile: Profile): number => (profile.type === "he/she" ? HE_OR_SHE : profile.head);
const isPersonName = ({ type, mention }: Profile): boolean => type === "name" && mention.traits.entityType === "person";

/** The five groups of Clark and Manning (2015), section 2.3. */
export const PAIR_TEMPLATES: readonly PairTemplate[] = [
  // Distance
  count("sentences apart", (a, b) => b.mention.sentence - a.mention.sentence),
  count("mentions apart", (a, b) => b.index - a.index),
  count("paragraphs apart", (a, b, { table }) => Math.min(3, paragraphOf(b, table) - paragraphOf(a, table))),
  count("nearer candidates", (_a, _b, context) => context.nearer),
  count("nearer candidates that agree", (_a, _b, context) => context.nearerAgreeing),
  count("nearer subjects that agree", (_a, _b, context) => context.nearerSubjects),

  // Syntax
  both("roles", ROLES, (profile) => profile.role),
  flag("antecedent encloses anaphor", encloses, "sentence"),
  flag("apposition", (a, b, { table }) => appositive(a, b, table), "sentence"),
  flag("predicate nominal", predicateNominal, "sentence"),
  choice("binding", BINDINGS, (a, b, { table }) => binding(a, b, table), "sentence"),
  text("path", (a, b, { table }) => pathBetween(a, b, table), "sentence"),
  text(
    "words between",
    ({ mention: a }, { mention: b }, { table }) => {
      const gap = b.start - a.end;
      return gap < 0 || gap > 2
        ? ""
        : gap === 0
          ? "none"
          : neutralWord(table, a.end) + (gap > 1 ? ` ${neutralWord(table, a.end + 1)}` : "");
    },
    "sentence",
  ),
  flag(
    "same governing word",
    (a, b, { table }) =>
      a.governor !== b.governor &&
      a.governor >= 0 &&
      b.governor >= 0 &&
      table.words[a.governor] === table.words[b.governor],
  ),

  // Semantics
  agreement("gender"),
  agreement("animacy"),
  both("numbers", NUMBERS, (profile) => profile.mention.traits.number),
  both("entity types", ENTITY_TYPES, (profile) => profile.mention.traits.entityType),
  choice(
    "senses",
    ["", "same stem", "synonyms", "anaphor is more general", "anaphor is more specific", "same class"],
    senseRelation,
    "phrases",
  ),
  choice(
    "likeness of heads",
    ["", "0–0.2", "0.2–0.4", "0.4–0.6", "0.6–0.8", "0.8–1"],
    (a, b, { vectors, table }) => {
      const likeness =
        a.head === b.head ? NaN : cosine(vectors, table.lower(a.mention.head), table.lower(b.mention.head));
      return Number.isNaN(likeness) ? 0 : 1 + Math.max(0, Math.min(4, Math.floor(5 * likeness)));
    },
    "phrases",
  ),
  choice("turns", TURNS, turnRelation),
  choice("speaker", SPEAKER_LINKS, speakerLink),

  // Rules
  flag("same head", headMatch),
  flag("same words", (a, b) => a.text === b.text, "phrases"),
  flag("same words but for determiners", (a, b) => a.bare === b.bare, "phrases"),
  choice("names", NAME_RELATIONS, (a, b) => NAME_RELATIONS.indexOf(nameRelation(a, b)), "phrases"),
  count("same heads between", (a, b) => (a.head === b.head ? b.earlier - a.earlier : 0), "phrases"),
  count("words in common", (a, b) => b.words.length - missing(b.words, a.words), "phrases"),
  {
    name: "words not shared",
    only: "phrases",
    value: (a, b) =>
      a.head === b.head ? 1 + 3 * Math.min(2, missing(a.words, b.words)) + Math.min(2, missing(b.words, a.words)) : 0,
    describe: (a, b) =>
      `${missing(a.words, b.words)} of the antecedent's, ${missing(b.words, a.words)} of the anaphor's`,
  },
  choice(
    "names or numbers not shared",
    ["", "antecedent's", "anaphor's", "both"],
    (a, b) =>
      a.head === b.head ? +(missing(a.specifiers, b.words) > 0) + 2 * +(missing(b.specifiers, a.words) > 0) : 0,
    "phrases",
  ),
  choice(
    "head among the other's words",
    ["", "anaphor's", "antecedent's", "both"],
    (a, b, { table: { words } }) =>
      a.head === b.head ? 0 : +a.words.includes(words[b.mention.head]!) + 2 * +b.words.includes(words[a.mention.head]!),
    "phrases",
  ),

  choice(
    "antecedent's other description",
    RESEMBLANCES,
    (a, b, { all }) => (a.twin < 0 ? 0 : resemblance(all[a.twin], b)),
    "phrases",
  ),
  choice(
    "anaphor's other description",
    RESEMBLANCES,
    (a, b, { all }) => (b.twin < 0 ? 0 : resemblance(a, all[b.twin])),
    "phrases",
  ),
  choice(
    "possessors",
    ["", "same", "different"],
    (a, b) => (a.owner && b.owner ? (a.owner === b.owner ? 1 : 2) : 0),
    "phrases",
  ),
  count("length of an exact match", (a, b) => (a.text === b.text ? b.words.length : 0), "phrases"),

  // Words
  choice(
    "words that the sentences share",
    ["", ...BUCKET_NAMES.slice(0, -1), "all"],
    (a, b, context) => 1 + bucket(a.mention.sentence === b.mention.sentence ? Infinity : sharedTopics(a, b, context)),
  ),
  flag("anaphor's governor is in the antecedent's sentence", ({ mention }, b, { table, topics }) => {
    const bit = b.governor < 0 || mention.sentence === b.mention.sentence ? -1 : topicBit(table, b.governor);
    return bit >= 0 && (topics[mention.sentence * TOPIC_WORDS + (bit >> 5)]! & (1 << bit)) !== 0;
  }),
  both("determiners", DETERMINERS, (profile) => profile.determiner, "phrases"),
  {
    name: "heads",
    value: (a, b) => mix(isPersonName(a) ? 1 : headOf(a), isPersonName(b) ? 1 : headOf(b)),
    describe: (a, b, { table }) =>
      [a, b].map((p) => (isPersonName(p) ? "a person's name" : neutralWord(table, p.mention.head))).join(", "),
  },
];
