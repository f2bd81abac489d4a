import { hashString } from "@coref/core";
import { alias, appositive, stringMatch } from "./predicates.js";
import type { Profiles } from "./profile.js";

/** How many of the latest mentions under each key are tried. */
const RECENT = 4;

/** Pairs with one of the strong indicators of Ng (2008): string match, alias or apposition. Anaphors ascend. */
export function indicatorLinks({ all, table }: Profiles): [antecedent: number, anaphor: number][] {
  const recent = new Map<number, number[]>();
  return all.flatMap((b) => {
    if (b.pronoun || b.type === "event") return [];
    const { name } = b.mention.traits;
    const keys = [
      b.bare,
      ...(name ? [name.canonical, ...name.words.slice(0, 4)].map(hashString) : []),
      b.acronym,
    ].filter(Boolean);
    const tried = new Set([...keys, table.token(b.mention.head).head].flatMap((key) => recent.get(key) ?? []));
    for (const key of new Set([...keys, b.mention.head]))
      recent.set(key, [...(recent.get(key) ?? []).slice(1 - RECENT), b.index]);
    return [...tried].flatMap((index): [number, number][] => {
      const a = all[index];
      return a && (stringMatch(a, b) || alias(a, b) || appositive(a, b, table)) ? [[index, b.index]] : [];
    });
  });
}
