import type { Pronoun, Traits } from "@coref/core";

/** An entity's counts lie in one row: four types, four genders, two numbers. */
export const PROPERTIES = 10;
const GENDER = 4;
const NUMBER = 8;
export const COMBINATIONS = 32;
export const LAMBDA = Math.exp(-4);

export const FAMILIES: readonly Pronoun["family"][] = ["i", "we", "you", "he", "she", "it", "they", "this", "these"];

/** The types (person, organisation, place, other), genders (male, female, either, neuter) and numbers of each family. */
const FITS = ["p mfe s", "po en p", "p mfe sp", "p m s", "p f s", "olx n s", "polx mfen p", "x n s", "lx n p"];

/** θ(word | type, gender, number) from soft counts, with a pseudo-count of 1 more where they are compatible. */
export function pronounTable(counts: ArrayLike<number> = []): Float64Array {
  const table = Float64Array.from({ length: FAMILIES.length * COMBINATIONS }, (_, at) => {
    const [types = "", genders = "", numbers = ""] = FITS[at >> 5]?.split(" ") ?? [];
    const fits =
      types.includes("polx".charAt((at >> 3) & 3)) &&
      genders.includes("mfen".charAt((at >> 1) & 3)) &&
      numbers.includes("sp".charAt(at & 1));
    return (counts[at] ?? 0) + +fits + LAMBDA;
  });
  const total = (combination: number): number =>
    FAMILIES.reduce((sum, _, family) => sum + table[family * COMBINATIONS + combination]!, 0);
  return table.map((count, at) => count / total(at % COMBINATIONS));
}

/** The properties that a phrase shows. */
export function observe(out: Float64Array, at: number, { entityType, gender, number }: Traits): void {
  const type = ["person", "organization", "place"].indexOf(entityType);
  if (entityType !== "unknown") out[at + (type < 0 ? 3 : type)] = 1;
  out[at + GENDER + ["male", "female", "unknown", "neuter"].indexOf(gender)] = gender === "unknown" ? 0.25 : 1;
  if (number !== "unknown") out[at + NUMBER + +(number === "plural")] = 1;
}

const joint = new Float64Array(COMBINATIONS);

/** The chance that the entity whose counts begin at `row` emits a pronoun of this family. */
export function pronounChance(theta: Float64Array, family: number, counts: Float64Array, row: number): number {
  let [total, types, genders] = [0, 0, 0];
  const singular = counts[row + NUMBER]! + LAMBDA;
  const plural = counts[row + NUMBER + 1]! + LAMBDA;
  for (let t = 0, at = 0; t < 4; t++) {
    const type = counts[row + t]! + LAMBDA;
    types += type;
    genders += counts[row + GENDER + t]! + LAMBDA;
    for (let g = 0; g < 4; g++, at += 2) {
      const both = type * (counts[row + GENDER + g]! + LAMBDA);
      total += joint[at] = both * singular * theta[family * COMBINATIONS + at]!;
      total += joint[at + 1] = both * plural * theta[family * COMBINATIONS + at + 1]!;
    }
  }
  return total / (types * genders * (singular + plural));
}

/** A pronoun's properties are not observed, so it counts for each combination by that one's share of its chance. */
export function softCounts(theta: Float64Array, family: number, counts: Float64Array, row: number): Float64Array {
  pronounChance(theta, family, counts, row);
  let total = 0;
  for (let at = 0; at < COMBINATIONS; at++) total += joint[at]!;
  for (let at = 0; at < COMBINATIONS; at++) joint[at]! /= total;
  return joint;
}

export function marginalise(out: Float64Array, at: number, shares: Float64Array): void {
  out.fill(0, at, at + PROPERTIES);
  for (let combination = 0; combination < COMBINATIONS; combination++) {
    out[at + (combination >> 3)]! += shares[combination]!;
    out[at + GENDER + ((combination >> 1) & 3)]! += shares[combination]!;
    out[at + NUMBER + (combination & 1)]! += shares[combination]!;
  }
}
