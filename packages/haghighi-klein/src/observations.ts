import { closureOf, mix } from "@coref/core";
import { compatibleHeads, disjoint, indicatorLinks, type Profile, type Profiles } from "@coref/features";
import { FAMILIES } from "./properties.js";
import type { Settings } from "./settings.js";

/** What the sampler sees of a mention. */
export interface Observation {
  readonly profile: Profile;
  /** 0 for a pronoun, 1 for a name and 2 for a nominal. */
  readonly kind: number;
  /** The head that it emits, or else its index in `FAMILIES`, or else -1. */
  readonly head: number;
  readonly family: number;
}

/** Mentions that the model takes no account of. */
function isIgnored({ type, mention }: Profile, { discourse }: Settings): boolean {
  return (
    type === "event" ||
    (discourse && (type === "this" || type === "these" || (type === "it" && mention.referring < 0.6)))
  );
}

export function observationsOf(profiles: Profiles, settings: Settings): Observation[] {
  const { all } = profiles;
  const relaxed = new Int32Array(all.length);
  if (settings.relaxedHeads) {
    const links = settings.discourse ? discourseLinks(profiles) : indicatorLinks(profiles);
    closureOf(all.length, links).clusters.forEach((cluster, id) =>
      cluster.forEach((mention) => (relaxed[mention] = id)),
    );
  }
  return all
    .filter((profile) => !isIgnored(profile, settings))
    .map((profile) => {
      const { pronoun, type, index } = profile;
      const isParty = settings.discourse && settings.relaxedHeads && pronoun !== undefined && pronoun.person < 3;
      const family = pronoun && settings.pronouns && !isParty ? FAMILIES.indexOf(pronoun.family) : -1;
      const head = settings.relaxedHeads && (!pronoun || isParty) ? relaxed[index]! : profile.head;
      return { profile, kind: pronoun && !isParty ? 0 : type === "name" ? 1 : 2, head, family };
    });
}

/** The indicators, less those into an indefinite, with definites of one head and the pronouns of one speaker. */
function discourseLinks(profiles: Profiles): (readonly [number, number])[] {
  const { all } = profiles;
  const links: (readonly [number, number])[] = indicatorLinks(profiles).filter(([, anaphor]) => {
    const { type, determiner, role, mention } = all[anaphor] as Profile;
    return (
      role !== "apposition" && (type !== "indefinite" || (determiner === "none" && mention.traits.number === "plural"))
    );
  });
  const matched = new Set(links.map(([, anaphor]) => anaphor));
  const last = new Map<number, Profile>();
  const atWord = new Map(all.map(({ mention, index }) => [mention.head, index]));
  for (const b of all) {
    const { speaker, addressee, speakerHead } = b.mention.traits.voice;
    const isParty = b.type === "i" || (b.type === "you" && addressee >= 0);
    const key = isParty ? mix(1, b.type === "i" ? speaker : addressee) : b.pronoun ? mix(b.head, speaker) : b.head;
    const a = last.get(key);
    last.set(key, b);
    const speaking = b.type === "i" ? atWord.get(speakerHead) : undefined;
    if (speaking !== undefined && !all[speaking]?.pronoun) links.push([speaking, b.index]);
    if (!a || matched.has(b.index)) continue;
    if (b.pronoun ? b.pronoun.person < 3 : b.type === "definite" && compatibleHeads(a, b) && !disjoint(a, b))
      links.push([a.index, b.index]);
  }
  return links;
}
