import type { WordTable } from "@coref/core";
import type { Profile } from "./profile.js";

/** No walk up a tree goes further, so that a degenerate tree costs no more than another. */
const DEEPEST = 12;

const PLACES = [
  "subject of the same clause",
  "argument of the same word",
  "subject of a clause above",
  "above",
  "anaphor is subject of a clause above",
  "apart",
];
export const BINDINGS = [
  "",
  ...["pronoun or phrase", "possessive", "reflexive"].flatMap((form) => PLACES.map((place) => `${form}, ${place}`)),
];

function dominates(table: WordTable, top: number, word: number): boolean {
  for (let steps = 0; word >= 0 && steps < DEEPEST; steps++, word = table.token(word).head)
    if (word === top) return true;
  return false;
}

/** The subject of the nearest clause around a word that has one. */
function localSubject(table: WordTable, word: number): number {
  for (let steps = 0, at = word; at >= 0 && steps < DEEPEST; steps++, at = table.token(at).head) {
    const subject = table.child(at, "nsubj");
    if (subject >= 0) return subject;
  }
  return -1;
}

/** How two mentions of one sentence stand, in the terms of binding theory. It indexes `BINDINGS`. */
export function binding(a: Profile, b: Profile, table: WordTable): number {
  const form = b.pronoun?.reflexive ? 2 : b.role === "possessor" ? 1 : 0;
  let place = 5;
  if (localSubject(table, b.mention.head) === a.mention.head) place = 0;
  else if (a.governor === b.governor) place = 1;
  else if (dominates(table, a.governor, b.mention.head)) place = a.role === "subject" ? 2 : 3;
  else if (b.role === "subject" && dominates(table, b.governor, a.mention.head)) place = 4;
  return 1 + form * PLACES.length + place;
}

/** The relations on the way from one head to the other, or "" if there are more than four. */
export function pathBetween(a: Profile, b: Profile, { depths, token }: WordTable): string {
  let from = a.mention.head;
  let to = b.mention.head;
  let up = "";
  let down = "";
  for (let steps = 0; from !== to; steps++) {
    if (steps === 4 || from < 0 || to < 0) return "";
    if (depths[from]! >= depths[to]!) {
      up += `${token(from).relation}↑`;
      from = token(from).head;
    } else {
      down = `↓${token(to).relation}${down}`;
      to = token(to).head;
    }
  }
  return up + down;
}

export const TURNS = [
  "",
  "same turn",
  "same speaker",
  "speakers swap",
  "other speaker",
  "into a quotation",
  "out of a quotation",
];

export function turnRelation({ mention: a }: Profile, { mention: b }: Profile): number {
  const first = a.traits.voice;
  const second = b.traits.voice;
  if (first.turn === second.turn) return first.turn === 0 ? 0 : 1;
  if (first.speaker === second.speaker) return 2;
  if (first.quoted !== second.quoted) return second.quoted ? 5 : 6;
  return first.speaker === second.addressee || first.addressee === second.speaker ? 3 : 4;
}

export const SPEAKER_LINKS = [
  "",
  "both mean the same party",
  "they mean different parties",
  "one is the speaker of the other",
  "one is addressed by the other",
  "one has the speaker's name",
  "one is the other party",
];

/** Who "I" or "you" means, by number, or -1. */
function partyOf({ type, mention }: Profile): number {
  return type === "i" ? mention.traits.voice.speaker : type === "you" ? mention.traits.voice.addressee : -1;
}

function partyLink({ type, mention: { traits } }: Profile, { mention: other }: Profile): number {
  const { speakerHead, addresseeHead, speakerName } = traits.voice;
  if (other.head === speakerHead) return type === "you" ? 6 : 3;
  if (other.head === addresseeHead) return type === "you" ? 4 : 6;
  const isNamed =
    speakerName !== "" && other.traits.name?.words.some((word) => ` ${speakerName} `.includes(` ${word} `));
  return isNamed ? (type === "you" ? 6 : 5) : 0;
}

/** It indexes `SPEAKER_LINKS`. */
export function speakerLink(a: Profile, b: Profile): number {
  const first = a.mention.traits.person < 3;
  const second = b.mention.traits.person < 3;
  if (first && second) return partyOf(a) < 0 || partyOf(b) < 0 ? 0 : partyOf(a) === partyOf(b) ? 1 : 2;
  return first ? partyLink(a, b) : second ? partyLink(b, a) : 0;
}

/** Whether what is known of the speakers makes "I" or "you" the same person as the other mention. */
export function sameParty(a: Profile, b: Profile): boolean {
  return a.type !== "we" && b.type !== "we" && [1, 3, 4, 5].includes(speakerLink(a, b));
}
