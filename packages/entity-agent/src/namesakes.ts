import type { Profile } from "@coref/features";
import type { Agenda } from "./agenda.js";
import { personName } from "./clusters.js";

/** With these, a given name is as it would be alone. "Lady Catherine" may well be another Catherine. */
const PLAIN_TITLES = ["", "miss", "ms", "mr", "dr"];

/** The pairs to merge before any decision, at any distance: one person's name, and an acronym with its full name. */
export function namesakes({ config, profiles, scored }: Agenda): (readonly [number, number])[] {
  const standsAlone = ({ role, parent }: Profile): boolean =>
    role !== "apposition" &&
    role !== "predicate" &&
    !(role === "modifier" && profiles[parent]?.mention.kind === "name");
  // The tagger takes some unknown acronyms for common nouns.
  const isCapitals = ({ mention, type }: Profile): boolean =>
    type === "definite" && /^[A-Z]{3,6}$/.test(scored.doc.tokens[mention.head]?.text ?? "");
  const names = config.extended
    ? profiles.filter((profile) => (profile.mention.traits.name || isCapitals(profile)) && standsAlone(profile))
    : [];
  const families = new Map<string, Set<string>>();
  for (const { given, family, title } of names.flatMap(({ mention }) => personName(mention) ?? [])) {
    if (given && family && PLAIN_TITLES.includes(title))
      families.set(given, (families.get(given) ?? new Set()).add(family));
  }
  const last = new Map<string | number, number>();
  return names.flatMap(({ mention, determiner, acronym, head, index }) => {
    const { length = 1 } = mention.traits.name?.words ?? {};
    if (acronym && length > 2) last.set(acronym, index);
    const name = determiner === "none" ? personName(mention) : undefined;
    // A given name that only one family has here is enough.
    const isUnique =
      name?.given &&
      name.given.length > 2 &&
      PLAIN_TITLES.includes(name.title) &&
      (families.get(name.given)?.size ?? 0) < 2;
    const key = name && (isUnique ? name.given : `${name.title} ${name.words.join(" ")}`);
    const earlier =
      (length === 1 ? last.get(mention.traits.name ? acronym : head) : undefined) ?? (key ? last.get(key) : undefined);
    if (key) last.set(key, index);
    return earlier === undefined ? [] : [[earlier, index] as const];
  });
}
