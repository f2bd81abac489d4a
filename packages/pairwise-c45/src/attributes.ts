import type { WordTable } from "@coref/core";
import { agrees, alias, appositive, headMatch, predicateNominal, type Profile, stringMatch } from "@coref/features";

export interface Attribute {
  readonly name: string;
  readonly numeric?: boolean;
  /** 0 is no, 1 is yes and 2 is not known, unless it is numeric. */
  value(a: Profile, b: Profile, table: WordTable): number | boolean | undefined;
}

const PROPERTIES: Readonly<Record<string, (profile: Profile) => boolean>> = {
  pronoun: ({ pronoun }) => pronoun !== undefined,
  definite: ({ type }) => type === "definite",
  indefinite: ({ type }) => type === "indefinite",
  nested: ({ parent }) => parent >= 0,
  subject: ({ role }) => role === "subject",
};

const isName = ({ type }: Profile): boolean => type === "name";
const within = (a: Profile, b: Profile): boolean =>
  b.words.length > 0 && b.words.every((word) => a.words.includes(word));
const arePhrases = (a: Profile, b: Profile): boolean => !a.pronoun && !b.pronoun;
const country = ({ mention }: Profile): string | undefined =>
  /^country .*/.exec(mention.traits.name?.canonical ?? "")?.[0];

/** Ng (2008) does not list his 34. These are the 33 of his ACL 2007 system as far as it names them, and two guesses. */
export const ATTRIBUTES: readonly Attribute[] = [
  { name: "same pronoun", value: (a, b) => b.pronoun !== undefined && headMatch(a, b) },
  { name: "same name", value: (a, b) => isName(a) && isName(b) && a.text === b.text },
  { name: "same phrase", value: (a, b) => arePhrases(a, b) && a.text === b.text },
  { name: "same phrase but for determiners", value: stringMatch },
  { name: "one name within the other", value: (a, b) => isName(a) && isName(b) && (within(a, b) || within(b, a)) },
  { name: "one phrase within the other", value: (a, b) => arePhrases(a, b) && (within(a, b) || within(b, a)) },
  { name: "same head", value: (a, b) => arePhrases(a, b) && headMatch(a, b) },
  { name: "word inclusion", value: within },
  { name: "same nationality", value: (a, b) => country(a) !== undefined && country(a) === country(b) },
  ...Object.entries(PROPERTIES).flatMap(([name, has]): Attribute[] => [
    { name: `antecedent is ${name}`, value: (a) => has(a) },
    { name: `anaphor is ${name}`, value: (_, b) => has(b) },
  ]),
  ...Object.entries({ ...PROPERTIES, name: isName })
    .filter(([name]) => name !== "indefinite")
    .map(([name, has]): Attribute => ({ name: `both are ${name}`, value: (a, b) => has(a) && has(b) })),
  { name: "gender agrees", value: (a, b) => agrees(a, b, "gender") },
  { name: "number agrees", value: (a, b) => agrees(a, b, "number") },
  { name: "animacy agrees", value: (a, b) => agrees(a, b, "animacy") },
  { name: "same role", value: (a, b) => a.role === b.role },
  { name: "apposition", value: appositive },
  { name: "predicate nominal", value: predicateNominal },
  { name: "alias", value: alias },
  { name: "sentences apart", numeric: true, value: (a, b) => Math.min(20, b.mention.sentence - a.mention.sentence) },
  { name: "gender and number agree", value: (a, b) => agrees(a, b, "gender") && agrees(a, b, "number") },
  { name: "semantic class agrees", value: (a, b) => agrees(a, b, "entityType") },
];
