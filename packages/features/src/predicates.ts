import type { ProperName, WordTable } from "@coref/core";
import type { Profile } from "./profile.js";

// In each of these, `a` is the earlier mention.

/** Two phrases other than pronouns that are equal without their determiners. */
export function stringMatch(a: Profile, b: Profile): boolean {
  return !a.pronoun && !b.pronoun && a.bare === b.bare;
}

export function headMatch(a: Profile, b: Profile): boolean {
  return a.head === b.head && a.mention.coordinated === b.mention.coordinated;
}

export function encloses(a: Profile, b: Profile): boolean {
  return b.mention.end <= a.mention.end;
}

const differ = (a: string, b: string): boolean => a !== "" && b !== "" && a !== b;
const isInitialOf = (short: string, long: string): boolean => /^.\.?$/.test(short) && short[0] === long[0];

/** Two personal names that cannot be one person's: Jane and Lydia Bennet, or Mr. and Mrs. Bennet. */
export function namesClash(a: ProperName, b: ProperName): boolean {
  const honorific = /^(mr|mrs|miss|lord|lady|sir)$/;
  if (honorific.test(a.title) && honorific.test(b.title) && a.title !== b.title) return true;
  const givenDiffers = differ(a.given, b.given) && !isInitialOf(a.given, b.given) && !isInitialOf(b.given, a.given);
  const includes = (long: ProperName, short: ProperName): boolean =>
    short.words.every((word) => long.words.includes(word));
  return (givenDiffers || differ(a.family, b.family)) && !includes(a, b) && !includes(b, a);
}

export const NAME_RELATIONS = [
  "",
  "same",
  "variant",
  "acronym",
  "shortened",
  "lengthened",
  "clash",
  "overlap",
  "unrelated",
] as const;

export function nameRelation(a: Profile, b: Profile): (typeof NAME_RELATIONS)[number] {
  const first = a.mention.traits.name;
  const second = b.mention.traits.name;
  if (!first || !second) return "";
  if (namesClash(first, second)) return "clash";
  const shared = second.words.filter((word) => first.words.includes(word)).length;
  if (shared === first.words.length && shared === second.words.length) return "same";
  if (first.canonical === second.canonical) return "variant";
  if (a.acronym !== 0 && a.acronym === b.acronym && (first.words.length === 1) !== (second.words.length === 1))
    return "acronym";
  if (shared === second.words.length || (second.family === "" && second.given !== "" && second.given === first.given))
    return "shortened";
  return shared === first.words.length ? "lengthened" : shared > 0 ? "overlap" : "unrelated";
}

/** An acronym, a known variant, or a part of a person's name. */
export function alias(a: Profile, b: Profile): boolean {
  const relation = nameRelation(a, b);
  const arePeople = a.mention.traits.entityType === "person" && b.mention.traits.entityType === "person";
  if (relation === "shortened" || relation === "lengthened") return arePeople;
  return relation === "variant" || relation === "acronym" || relation === "same";
}

export function appositive(a: Profile, b: Profile, table: WordTable): boolean {
  return b.role === "apposition" && table.token(b.mention.head).head === a.mention.head;
}

export function predicateNominal(a: Profile, b: Profile): boolean {
  return a.role === "subject" && b.role === "predicate" && a.governor === b.governor;
}

/** Whether two values of a trait are the same, with undefined if either is not known. */
export function agrees(
  a: Profile,
  b: Profile,
  trait: "gender" | "number" | "animacy" | "entityType",
): boolean | undefined {
  const first = a.mention.traits[trait];
  const second = b.mention.traits[trait];
  return first === "unknown" || second === "unknown" ? undefined : first === second;
}

/** The same head, and no name or number in the later phrase that the earlier one lacks. */
export function compatibleHeads(a: Profile, b: Profile): boolean {
  return (
    !b.pronoun &&
    headMatch(a, b) &&
    nameRelation(a, b) !== "clash" &&
    b.specifiers.every((word) => a.words.includes(word))
  );
}

/** Two phrases that syntax keeps apart: one lies within the other, or they are arguments of one verb. */
export function disjoint(a: Profile, b: Profile): boolean {
  if (a.mention.sentence !== b.mention.sentence || b.pronoun?.reflexive) return false;
  return encloses(a, b) || (a.governor === b.governor && a.role !== "possessor" && b.role !== "possessor");
}
