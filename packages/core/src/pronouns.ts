import type { Gender, GrammaticalNumber } from "./mention.js";

export interface Pronoun {
  /** The subject form: "she" for "her". Demonstratives are "this" and "these". */
  readonly family: "i" | "we" | "you" | "he" | "she" | "it" | "they" | "this" | "these";
  readonly person: 1 | 2 | 3;
  readonly gender: Gender;
  readonly number: GrammaticalNumber;
  readonly reflexive: boolean;
}

const FAMILIES: readonly (readonly [Pronoun["family"], Pronoun["person"], Gender, GrammaticalNumber, string])[] = [
  ["i", 1, "unknown", "singular", "me my mine myself"],
  ["we", 1, "unknown", "plural", "us 's our ours ourselves ourself"],
  ["you", 2, "unknown", "unknown", "your yours yourself yourselves thou thee thy thine thyself ye ya y'all u ur"],
  ["he", 3, "male", "singular", "him his himself"],
  ["she", 3, "female", "singular", "her hers herself"],
  ["it", 3, "neuter", "singular", "its itself"],
  ["they", 3, "unknown", "plural", "them their theirs themselves themself 'em em"],
  ["this", 3, "neuter", "singular", "that"],
  ["these", 3, "unknown", "plural", "those"],
];

const PRONOUNS = new Map(
  FAMILIES.flatMap(([family, person, gender, number, others]) =>
    [family, ...others.split(" ")].map((form): [string, Pronoun] => [
      form,
      { family, person, gender, number, reflexive: /sel(f|ves)$/.test(form) },
    ]),
  ),
);

/** What a word in lower case would be as a pronoun. */
export function pronounOf(word: string): Pronoun | undefined {
  return PRONOUNS.get(word);
}
