import type { Mention } from "@coref/core";
import { namesClash } from "@coref/features";
import { LARGE } from "./aggregates.js";
import type { Cluster, Summary } from "./clusters.js";

const TRAITS = ["gender", "number", "animacy", "entityType"] as const;

export const AGREEMENTS = TRAITS.flatMap((trait) =>
  ["same", "compatible", "incompatible"].map((how) => `${how}-${trait}`),
);

/** The commonest known value among a cluster's first members. A tie is not known. */
function majority(mentions: readonly Mention[], { members }: Cluster, trait: (typeof TRAITS)[number]): string {
  const counts = new Map<string, number>();
  let [best, most] = ["unknown", 0];
  for (let at = 0; at < members.length && at < LARGE; at++) {
    const value = mentions[members[at] ?? 0]?.traits[trait] ?? "unknown";
    if (value === "unknown") continue;
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count >= most) [best, most] = [count > most ? value : "unknown", count];
  }
  return best;
}

/** Writes `AGREEMENTS` from `at`. */
export function agreements(out: Float32Array, at: number, mentions: readonly Mention[], a: Cluster, b: Cluster): void {
  out.fill(0, at, at + AGREEMENTS.length);
  TRAITS.forEach((trait, index) => {
    const [first, second] = [majority(mentions, a, trait), majority(mentions, b, trait)];
    out[at + 3 * index + (first === "unknown" || second === "unknown" ? 1 : first === second ? 0 : 2)] = 1;
  });
}

/** How far one cluster is male and the other female, from 0 to 1. */
export function genderClash(a: Summary, b: Summary): number {
  const leaning = ({ male, female }: Summary): number => (male - female) / (male + female + 0.5);
  return Math.max(0, -leaning(a) * leaning(b));
}

/** Both clusters have personal names, and either two of them clash or none has anything in common. */
export function areDifferentPeople({ names: first }: Summary, { names: second }: Summary): boolean {
  if (first.length === 0 || second.length === 0) return false;
  let related = false;
  for (const a of first) {
    for (const b of second) {
      if (namesClash(a, b)) return true;
      related ||= (a.given !== "" && a.given === b.given) || a.words.some((word) => b.words.includes(word));
    }
  }
  return !related;
}
