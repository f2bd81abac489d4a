import {
  type Document,
  hashString,
  type Mention,
  mix,
  type Pronoun,
  pronounOf,
  type WordTable,
  wordTable,
} from "@coref/core";

/**
 * The types of Durrett and Klein (2013), with which features are conjoined. "He" and "she" are one type, and one word
 * in every feature, so that no model can learn a stereotype: gender counts only as agreement.
 */
export const TYPES = [
  "name",
  "definite",
  "indefinite",
  "event",
  "i",
  "we",
  "you",
  "he/she",
  "it",
  "they",
  "this",
  "these",
] as const;
export type MentionType = (typeof TYPES)[number];

export const DETERMINERS = ["none", "the", "a", "demonstrative", "possessive", "quantifier", "other"] as const;
export const ROLES = [
  "other",
  "subject",
  "object",
  "oblique",
  "possessor",
  "modifier",
  "predicate",
  "conjunct",
  "apposition",
  "vocative",
] as const;

/** What the features ask of a mention, worked out once. */
export interface Profile {
  readonly index: number;
  readonly mention: Mention;
  readonly type: MentionType;
  readonly pronoun: Pronoun | undefined;
  readonly determiner: (typeof DETERMINERS)[number];
  readonly role: (typeof ROLES)[number];
  /** The word whose argument this is: the verb, or the noun that it modifies. */
  readonly governor: number;
  /** Hashes of the head's lemma, of the whole phrase, and of its core without determiners. */
  readonly head: number;
  readonly text: number;
  readonly bare: number;
  /** Hashes of the core's nouns, adjectives and numbers. */
  readonly words: readonly number[];
  /** Of those, the names and numbers other than the head. */
  readonly specifiers: readonly number[];
  /** The hash of a name's initials or, for a name in capitals, of its letters; else 0. */
  readonly acronym: number;
  /** The mention directly around this one, or -1. */
  readonly parent: number;
  /** The mention that the sentence says is the same thing, by apposition or by "is", or -1. */
  readonly twin: number;
  /** The hash of the possessor's head, with the speaker for "my" and "your"; else 0. */
  readonly owner: number;
  /** How many mentions with the same head come before this one. */
  readonly earlier: number;
}

export interface Profiles {
  readonly table: WordTable;
  readonly all: readonly Profile[];
  /** How many mentions have each head. */
  readonly counts: ReadonlyMap<number, number>;
  /** For each sentence, `TOPIC_WORDS` integers with a bit set for each of its content words. */
  readonly topics: Int32Array;
}

const ROLE_OF: Readonly<Record<string, Profile["role"]>> = {
  nsubj: "subject",
  "nsubj:pass": "subject",
  "nsubj:outer": "subject",
  expl: "subject",
  obj: "object",
  iobj: "object",
  obl: "oblique",
  "obl:agent": "oblique",
  "nmod:poss": "possessor",
  nmod: "modifier",
  compound: "modifier",
  xcomp: "predicate",
  conj: "conjunct",
  appos: "apposition",
  vocative: "vocative",
};
/** Only so many words of a phrase are compared. */
const LONGEST = 40;
const NO_WORDS: readonly number[] = [];

export const TOPIC_WORDS = 16;

const cache = new WeakMap<readonly Mention[], Profiles>();

export function profilesOf(doc: Document, mentions: readonly Mention[]): Profiles {
  let profiles = cache.get(mentions);
  if (profiles?.table.doc !== doc) cache.set(mentions, (profiles = build(wordTable(doc), mentions)));
  return profiles;
}

function determinerOf(table: WordTable, { start, head }: Mention): Profile["determiner"] {
  const word = table.lower(start < head && table.token(start).tag === "DT" ? start : table.child(head, "det"));
  if (word === "") return table.child(head, "nmod:poss") >= 0 ? "possessive" : "none";
  if (word === "the") return "the";
  if (word === "a" || word === "an") return "a";
  return /^th(is|at|ese|ose)$/.test(word)
    ? "demonstrative"
    : /^(each|every|any|no|all|some)$/.test(word)
      ? "quantifier"
      : "other";
}

function typeOf({ kind }: Mention, pronoun: Pronoun | undefined, determiner: Profile["determiner"]): MentionType {
  if (pronoun) return pronoun.family === "he" || pronoun.family === "she" ? "he/she" : pronoun.family;
  if (kind === "name" || kind === "event") return kind;
  return determiner === "the" || determiner === "demonstrative" || determiner === "possessive"
    ? "definite"
    : "indefinite";
}

function acronymOf(table: WordTable, { head, traits: { name } }: Mention): number {
  if (!name) return 0;
  if (name.words.length > 1) return hashString(name.words.map((word) => word[0]).join(""));
  return /^(\p{Lu}\.?){2,8}$/u.test(table.token(head).text) ? hashString(table.lower(head).replaceAll(".", "")) : 0;
}

export function topicBit(table: WordTable, word: number): number {
  return table.words[word]! & (32 * TOPIC_WORDS - 1);
}

function topicsOf(table: WordTable): Int32Array {
  const topics = new Int32Array(table.doc.sentences.length * TOPIC_WORDS);
  table.doc.tokens.forEach(({ tag, text }, word) => {
    if (text.length < 4 || !/^(NN|VB|JJ)/.test(tag)) return;
    const bit = topicBit(table, word);
    topics[table.sentences[word]! * TOPIC_WORDS + (bit >> 5)]! |= 1 << bit;
  });
  return topics;
}

function twinWord(table: WordTable, { head, coordinated }: Mention): number {
  const { relation, head: governor } = table.token(head);
  const apposition = coordinated ? -1 : table.child(head, "appos");
  return apposition < 0 && relation === "nsubj" && table.child(governor, "cop") >= 0 ? governor : apposition;
}

function ownerOf(table: WordTable, { head, traits }: Mention): number {
  const owner = table.child(head, "nmod:poss");
  if (owner < 0) return 0;
  const pronoun = pronounOf(table.lower(owner));
  return pronoun ? mix(hashString(pronoun.family), pronoun.person < 3 ? traits.voice.speaker : 0) : table.words[owner]!;
}

function build(table: WordTable, mentions: readonly Mention[]): Profiles {
  const counts = new Map<number, number>();
  const open: number[] = [];
  const atWord = new Int32Array(table.words.length + 1).fill(-1);
  mentions.forEach(({ head }, index) => (atWord[head + 1] = index));
  const all = mentions.map((mention, index): Profile => {
    const { start, end, core, kind, coordinated, traits } = mention;
    const pronoun = kind === "pronoun" ? pronounOf(table.lower(mention.head)) : undefined;
    const determiner = determinerOf(table, mention);
    const token = table.token(mention.head);
    const head = hashString(pronoun?.family ?? (traits.name?.family || traits.meaning.lemma));
    const earlier = counts.get(head) ?? 0;
    if (!coordinated) counts.set(head, earlier + 1);
    while (open.length > 0 && (mentions[open.at(-1) ?? 0]?.end ?? 0) < end) open.pop();
    const parent = open.at(-1) ?? -1;
    open.push(index);

    let [text, bare] = [0, 0];
    const words: number[] = [];
    const specifiers: number[] = [];
    for (let word = start; word < Math.min(end, start + LONGEST); word++) {
      const { tag } = table.token(word);
      const hash = table.words[word]!;
      if (tag !== "POS") text = mix(text, hash);
      if (word >= core.end || (tag === "DT" && word !== mention.head)) continue;
      bare = mix(bare, hash);
      if (!/^(NN|JJ|CD|VB)/.test(tag)) continue;
      words.push(hash);
      if (word !== mention.head && (tag === "CD" || tag.startsWith("NNP"))) specifiers.push(hash);
    }
    const isPredicate = table.child(mention.head, "cop") >= 0;
    const isFirstConjunct = !coordinated && mentions[parent]?.head === mention.head;
    return {
      index,
      mention,
      type: typeOf(mention, pronoun, determiner),
      pronoun,
      determiner,
      role: isFirstConjunct ? "conjunct" : isPredicate ? "predicate" : (ROLE_OF[token.relation] ?? "other"),
      governor: isPredicate ? mention.head : token.head,
      head,
      text,
      bare,
      words: words.length > 0 ? words.slice() : NO_WORDS,
      specifiers: specifiers.length > 0 ? specifiers.slice() : NO_WORDS,
      acronym: acronymOf(table, mention),
      parent,
      twin: atWord[twinWord(table, mention) + 1]!,
      owner: ownerOf(table, mention),
      earlier,
    };
  });
  return { table, all, counts, topics: topicsOf(table) };
}
