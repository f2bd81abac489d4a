import {
  type Document,
  hashString,
  type Mention,
  mix,
  NA,
  NO_VECTORS,
  type Pairs,
  type WordVectors,
} from "@coref/core";
import { type MentionType, type Profile, profilesOf } from "./profile.js";

/** For each type of anaphor: how many of the nearest plausible mentions are candidates. */
const NEAREST: Readonly<Record<MentionType, number>> = {
  name: 5,
  definite: 14,
  indefinite: 1,
  event: 0,
  i: 4,
  we: 6,
  you: 5,
  "he/she": 16,
  it: 18,
  they: 12,
  this: 12,
  these: 8,
};
/** How far back they are looked for, in mentions. */
const WINDOW = 80;
/** How many are taken, at any distance, from those that share a head, a name or a speaker. */
const PER_KEY = 4;
const BLOCK_PAIRS = 20_000;

function isPlausible(a: Profile, b: Profile): boolean {
  const first = a.mention.traits;
  const second = b.mention.traits;
  const sentences = b.mention.sentence - a.mention.sentence;
  if (a.type === "event") return sentences <= 1 && (b.type === "this" || b.determiner === "demonstrative");
  const oneOrMany = first.number === second.number || first.number === "unknown";
  switch (b.type) {
    case "i":
    case "you":
      return first.entityType === "person" && (b.type === "you" || oneOrMany);
    case "we":
      return (first.entityType === "person" && first.number !== "singular") || first.entityType === "organization";
    case "he/she":
      if (a.pronoun)
        return (
          first.gender === second.gender ||
          (first.person < 3 && first.voice.turn !== second.voice.turn && a.type !== "we")
        );
      return (
        oneOrMany &&
        (first.animacy === "animate" ||
          (a.type === "name" && sentences <= 1) ||
          (a.role === "subject" && sentences <= 1))
      );
    case "it":
    case "this":
      return (
        oneOrMany &&
        first.person === 3 &&
        a.type !== "he/she" &&
        (first.entityType !== "person" || (a.type === "name" && sentences <= 1))
      );
    case "they":
    case "these":
      return (
        first.person === 3 &&
        a.type !== "he/she" &&
        (oneOrMany ||
          first.entityType === "organization" ||
          (sentences <= 1 && (first.entityType === "person" || a.role === "subject")))
      );
    default:
      if (a.pronoun)
        return second.entityType === "person"
          ? first.entityType === "person" && oneOrMany
          : sentences === 0 && oneOrMany;
      return (
        oneOrMany &&
        (first.entityType === second.entityType || (sentences <= 1 && b.type === "definite" && a.type === "name"))
      );
  }
}

/** The keys under which a mention is filed, and those under which it looks for earlier ones. */
function keysOf(profile: Profile): { readonly filed: number[]; readonly sought: number[] } {
  const { mention, pronoun, type, head, bare, acronym } = profile;
  const { voice, name, meaning, entityType, gender, person } = mention.traits;
  const both = [head];
  const filed: number[] = [];
  const sought: number[] = [];
  const speaking = (speaker: number): number => mix(1, speaker);
  const at = (word: number): number => mix(2, word);
  if (pronoun && person < 3) {
    const [who, where] = type === "you" ? [voice.addressee, voice.addresseeHead] : [voice.speaker, voice.speakerHead];
    both.push(mix(head, voice.speaker));
    if (type !== "we" && who >= 0) both.push(speaking(who));
    if (type !== "we" && where >= 0) both.push(at(where));
    if (type === "i" && voice.speakerName) both.push(...voice.speakerName.split(" ").map(hashString));
  } else {
    both.push(at(mention.head));
  }
  if (!pronoun) both.push(bare, mix(3, hashString(meaning.lemma.slice(0, 5))));
  if (name) both.push(hashString(name.canonical), ...name.words.slice(0, 4).map(hashString));
  if (acronym) both.push(acronym);
  // The last names of each kind stay within reach of "she" and "the company".
  if (type === "name")
    filed.push(
      mix(4, hashString(entityType + gender)),
      mix(5, hashString(entityType)),
      hashString(meaning.lemma),
      ...profile.words.slice(0, 4),
    );
  if (type === "he/she") sought.push(mix(4, hashString(`person${gender}`)));
  if (type === "definite" && /^(person|place|organization)$/.test(entityType))
    sought.push(mix(5, hashString(entityType)));
  if (!pronoun && meaning.senses[0]) both.push(mix(6, meaning.senses[0]));
  if (type === "definite" && meaning.senses[0]) sought.push(mix(7, meaning.senses[0]));
  if (!pronoun) for (const id of meaning.hypernyms.slice(0, 2)) filed.push(mix(7, id));
  return { filed: filed.concat(both), sought: type === "event" ? [] : sought.concat(both) };
}

/** Candidate pairs in blocks of whole anaphors. Each anaphor has a bounded number, so the cost is linear. */
export function* candidateBlocks(
  doc: Document,
  mentions: readonly Mention[],
  vectors: WordVectors = NO_VECTORS,
  blockSize = BLOCK_PAIRS,
): Generator<Pairs> {
  const { all } = profilesOf(doc, mentions);
  const recent = new Map<number, number[]>();
  const takenBy = new Int32Array(all.length).fill(-1);
  let antecedent: number[] = [];
  let anaphor: number[] = [];
  for (const profile of all) {
    const { index } = profile;
    const chosen: number[] = [];
    const take = (earlier: number): void => {
      if (takenBy[earlier] !== index && mentions[earlier]?.head !== profile.mention.head) chosen.push(earlier);
      takenBy[earlier] = index;
    };
    for (
      let earlier = index - 1;
      earlier >= 0 && earlier >= index - WINDOW && chosen.length < NEAREST[profile.type];
      earlier--
    ) {
      if (isPlausible(all[earlier] ?? profile, profile)) take(earlier);
    }
    const { filed, sought } = keysOf(profile);
    const twin = profile.twin < 0 ? undefined : all[profile.twin];
    if (twin && !twin.pronoun && !profile.pronoun) {
      const keys = [
        twin.head,
        ...(twin.mention.traits.name?.words.slice(0, 4).map(hashString) ?? []),
        twin.acronym || twin.bare,
      ];
      for (const list of [filed, sought]) list.push(...keys);
    }
    for (const key of sought) recent.get(key)?.forEach(take);
    for (const key of filed) {
      const list = recent.get(key);
      if (!list) recent.set(key, [index]);
      else if (list.at(-1) !== index && list.push(index) > PER_KEY) list.shift();
    }
    antecedent.push(NA, ...chosen.sort((a, b) => b - a));
    while (anaphor.length < antecedent.length) anaphor.push(index);
    if (anaphor.length < blockSize && index < all.length - 1) continue;
    yield { doc, mentions, antecedent: Int32Array.from(antecedent), anaphor: Int32Array.from(anaphor), vectors };
    [antecedent, anaphor] = [[], []];
  }
}

/** All of a document's candidate pairs in one block. */
export function candidatePairs(doc: Document, mentions: readonly Mention[], vectors: WordVectors = NO_VECTORS): Pairs {
  const [pairs] = candidateBlocks(doc, mentions, vectors, Infinity);
  return pairs ?? { doc, mentions, antecedent: new Int32Array(0), anaphor: new Int32Array(0), vectors };
}

/** The pairs from `start` to `end` are one anaphor's, and `start` is its NA pair. */
export function anaphorRanges({ anaphor }: Pick<Pairs, "anaphor">): { readonly start: number; readonly end: number }[] {
  const ranges = [];
  for (let start = 0, end = 1; end <= anaphor.length; end++) {
    if (end < anaphor.length && anaphor[end] === anaphor[start]) continue;
    ranges.push({ start, end });
    start = end;
  }
  return ranges;
}
