import { pronounOf, type WordTable } from "@coref/core";
import { wordList } from "../word-list.js";

/** A word that may head a mention. A first conjunct is two: itself, and the whole coordination. */
export interface Head {
  readonly word: number;
  readonly coordinated: boolean;
}

const ARGUMENT = /^(nsubj|obj|iobj|obl|nmod|vocative|dislocated|expl|root|conj|appos|reparandum)/;
const NEVER = /^(flat|fixed|goeswith|case|punct|cc|mark|det|aux|cop|nummod)/;
const NOT_THINGS = wordList("which what whatever whichever who whom whose");

export function isPronoun(table: WordTable, word: number): boolean {
  const { text, tag, relation, literal } = table.token(word);
  const pronoun = pronounOf(table.lower(word));
  if (!pronoun || literal) return false;
  if (pronoun.family === "this" || pronoun.family === "these") return tag === "DT" && !relation.startsWith("det");
  // "US", "mine" and "World War I" are not pronouns, but "he" is one whatever the tagger says.
  return tag.startsWith("PRP") || /^([Ss]?[Hh]e|[Hh]i[ms]|[Hh]er|[Tt]hey|[Tt]hem|[Tt]heir|\w+sel(f|ves))$/.test(text);
}

function isNominal(table: WordTable, word: number): boolean {
  const { tag, relation, head, literal } = table.token(word);
  if (literal || NEVER.test(relation) || NOT_THINGS.has(table.lower(word))) return false;
  if (tag.startsWith("NNP"))
    return (
      relation !== "compound" ||
      !table.token(head).tag.startsWith("NNP") ||
      table.children(word).length > 0 ||
      head === word + 1
    );
  if (tag.startsWith("NN")) return relation !== "compound" && relation !== "amod";
  if (tag === "CD" || tag === "DT" || tag === "$") return ARGUMENT.test(relation);
  return /^(JJ|VBG|FW)/.test(tag) && (/^(nsubj|obj)/.test(relation) || table.child(word, "det") >= 0);
}

/** Pronouns and the heads of noun phrases, as in section 2 of Clark and Manning (2015). */
export function headsOf(table: WordTable, start: number, end: number): Head[] {
  const heads: Head[] = [];
  for (let word = start; word < end; word++) {
    if (!isPronoun(table, word) && !isNominal(table, word)) continue;
    if (firstConjunct(table, word) >= 0) heads.push({ word, coordinated: true });
    heads.push({ word, coordinated: false });
  }
  return heads;
}

/** The first noun phrase conjoined to this one, or -1. */
export function firstConjunct(table: WordTable, word: number): number {
  for (const child of table.children(word)) {
    const { tag, relation } = table.token(child);
    if (child > word && relation === "conj" && /^(NN|PRP|CD|DT)/.test(tag) && table.child(child, "cop") < 0)
      return child;
  }
  return -1;
}

const CLAUSE = /^(root|ccomp|conj|advcl|csubj|parataxis|xcomp)/;
const STEM = 5;
/** How many sentences later a noun may still name a verb's event. */
const EVENT_REACH = 4;

/** Verbs that "this", "that" or a noun of the same stem follows. OntoNotes marks an event by its verb alone. */
export function eventsOf(table: WordTable, heads: readonly Head[]): number[] {
  const demonstratives = new Set<number>();
  const stems = new Set<string>();
  for (const { word } of heads) {
    const [form, sentence] = [table.lower(word), table.sentences[word]!];
    const determiner = table.lower(table.child(word, "det"));
    if (form === "this" || form === "that") demonstratives.add(sentence);
    if (form.length < 4 || !/^th(e|is|at)$/.test(determiner)) continue;
    for (let back = 0; back <= EVENT_REACH; back++) stems.add(`${sentence - back} ${form.slice(0, STEM)}`);
  }
  const events: number[] = [];
  table.doc.tokens.forEach(({ tag, relation, head }, word) => {
    if (!tag.startsWith("VB") || relation.startsWith("aux")) return;
    const sentence = table.sentences[word]!;
    const role = relation === "cop" ? table.token(head).relation : relation;
    const isPointedAt =
      CLAUSE.test(role) && (demonstratives.has(sentence) || (demonstratives.has(sentence + 1) && role !== "xcomp"));
    if (isPointedAt || stems.has(`${sentence} ${table.lower(word).slice(0, STEM)}`)) events.push(word);
  });
  return events;
}
