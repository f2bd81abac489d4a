import type { Span } from "./document.js";

/** Demonstratives that stand alone are pronouns. An event is a verb that a later phrase may refer to. */
export const MENTION_KINDS = ["pronoun", "name", "nominal", "event"] as const;
export type MentionKind = (typeof MENTION_KINDS)[number];

export const GENDERS = ["unknown", "male", "female", "neuter"] as const;
export type Gender = (typeof GENDERS)[number];

export const NUMBERS = ["unknown", "singular", "plural"] as const;
export type GrammaticalNumber = (typeof NUMBERS)[number];

export const ANIMACIES = ["unknown", "animate", "inanimate"] as const;
export type Animacy = (typeof ANIMACIES)[number];

/** GUM's ten types. */
export const ENTITY_TYPES = [
  "unknown",
  "person",
  "place",
  "organization",
  "object",
  "event",
  "time",
  "substance",
  "animal",
  "plant",
  "abstract",
] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

/** A proper name taken apart, in lower case; a missing part is "". */
export interface ProperName {
  /** The name's own words, without article, title or possessive marker. */
  readonly words: readonly string[];
  /** An honorific in one spelling: "mr", "mrs", "miss", "dr", "sir"… */
  readonly title: string;
  /** Only for people. A lone name is given or family as far as the lexicon and the document can tell. */
  readonly given: string;
  readonly family: string;
  /** The same for known variants of one name: "U.S.", "America" and "American"; "Lizzy" and "Elizabeth". */
  readonly canonical: string;
}

/** What the lexicon knows of a common noun. */
export interface Meaning {
  /** The singular, in lower case. */
  readonly lemma: string;
  /** WordNet's lexicographer file for the commonest sense, or 0. */
  readonly wordClass: number;
  /** Ids of the commonest senses, and of their near hypernyms. */
  readonly senses: readonly number[];
  readonly hypernyms: readonly number[];
}

/** Who is talking where a mention stands. Shared by all the mentions of a turn or a quotation. */
export interface Voice {
  /** Counts turns and quotations through the document. */
  readonly turn: number;
  readonly quoted: boolean;
  /** The same number for the same person throughout the document; 0 is the narrator and -1 is not known. */
  readonly speaker: number;
  readonly addressee: number;
  /** The head word of a phrase that names them (the subject of "said", a vocative, a "Name:" label), or -1. */
  readonly speakerHead: number;
  readonly addresseeHead: number;
  /** The speaker's name in lower case, where the input or the attribution gives one, or "". */
  readonly speakerName: string;
}

export interface Traits {
  readonly gender: Gender;
  readonly number: GrammaticalNumber;
  readonly animacy: Animacy;
  readonly person: 1 | 2 | 3;
  readonly entityType: EntityType;
  readonly voice: Voice;
  readonly meaning: Meaning;
  readonly name?: ProperName;
}

export interface Mention extends Span {
  /** Word index of the head. */
  readonly head: number;
  readonly sentence: number;
  readonly kind: MentionKind;
  /** A whole coordination: "Anna and Ben". It shares its head with the first conjunct. */
  readonly coordinated: boolean;
  /** The phrase without appositions, brackets, relative clauses and a possessive marker. */
  readonly core: Span;
  /** Probability that the phrase, with just these bounds, refers to something; 1 for a span that was given. */
  readonly referring: number;
  readonly traits: Traits;
}
