import type { Span, WordTable } from "@coref/core";
import { feature, type Input, type Linear, logits } from "../linear.js";
import { firstConjunct, type Head } from "./heads.js";
import { isPossessiveMarker, isPunctuation, tidyEnd } from "./rules.js";

/** The places where a phrase might start or end, the rules' own first. A parser's errors lie mostly here. */
export interface Options {
  readonly places: readonly number[];
  readonly inputs: readonly Input[];
}

const LONGEST = 60;
const MOST_OPTIONS = 9;
/** In log odds. The model is surer of itself on new text than it should be. */
const RULES_LEAD = 0.4;
const CONTINUES = /^(IN|TO|WDT|WP|WRB|VBN|VBG|POS|NNP|CD|,|-LRB-|HYPH)/;

function size(count: number): number {
  return count < 5 ? count : count < 8 ? 5 : count < 14 ? 6 : 7;
}

/** How far a tree can be trusted depends on who made it. */
function trust({ doc }: WordTable, template: number, shift: number, relation = 0): number[] {
  const source = +(doc.predictedTrees === true);
  return [
    feature(template, source, shift),
    feature(template + 1, source, Math.abs(shift)),
    feature(template + 2, source, shift, shift && relation),
  ];
}

/** The highest word of the subtree that begins (or ends) at `word`, short of the phrase's head. */
function topAt(table: WordTable, word: number, head: number): number {
  const rightwards = word > head;
  let top = word;
  for (
    let up = table.token(top).head;
    up >= 0 && up !== head && (rightwards ? up > top : up < top && up >= 0);
    up = table.token(top).head
  )
    top = up;
  return top;
}

export function startOptions(table: WordTable, { word, coordinated }: Head, rule: Span): Options {
  const first = table.doc.sentences[table.sentences[word]!]?.start ?? 0;
  const places = new Set([rule.start, word]);
  for (const child of table.children(word)) {
    const { tag, relation } = table.token(child);
    if (child < word && !/^(case|cop|mark|aux|cc$)/.test(relation) && tag !== ",") places.add(table.starts[child]!);
  }
  for (let before = rule.start - 1; before >= Math.max(first, rule.start - 3); before--) {
    if (!/^(NN|JJ|DT|PDT|PRP\$|CD|POS|HYPH|``)/.test(table.token(before).tag)) break;
    places.add(before);
  }
  const kept = [...places].slice(0, MOST_OPTIONS);
  const { words, tags, relations } = table;
  const inputOf = (start: number): Input => {
    const shift = Math.sign(start - rule.start);
    const [inWord, inTag, outWord, outTag] = [
      words[start],
      tags[start],
      start > first ? words[start - 1] : 0,
      start > first ? tags[start - 1] : 0,
    ];
    const attached = +(table.token(start - 1).head === word);
    return {
      features: [
        feature(1, shift, +coordinated),
        feature(2, shift, relations[word]),
        feature(3, shift, inTag, outTag),
        feature(4, inWord),
        feature(5, outWord),
        feature(6, shift, inWord),
        feature(7, shift, outWord),
        feature(8, shift, relations[start], relations[start - 1]),
        feature(9, inTag, outTag, tags[word]),
        feature(10, attached, relations[start - 1], shift),
        feature(11, size(word - start), inTag),
        feature(12, outWord, inTag),
        feature(13, outTag, inWord),
        feature(14, inTag, tags[start + 1], outTag),
        feature(15, shift, relations[word], outTag),
        feature(16, shift, words[word]),
        ...trust(table, 17, shift, relations[start]),
      ],
    };
  };
  return { places: kept, inputs: kept.length > 1 ? kept.map(inputOf) : [] };
}

export function endOptions(table: WordTable, { word, coordinated }: Head, rule: Span): Options {
  const last = table.doc.sentences[table.sentences[word]!]?.end ?? 0;
  const conjunct = firstConjunct(table, word);
  const least = coordinated ? conjunct + 1 : word + 1;
  const places = new Set([rule.end]);
  const offer = (end: number): void => {
    const tidy = tidyEnd(table, rule.start, word, end);
    if (tidy >= least && tidy <= last && tidy - word < LONGEST) places.add(tidy);
  };
  offer(least);
  if (isPossessiveMarker(table, rule.end - 1)) offer(rule.end - 1);
  for (const child of table.children(word))
    if (child > word && (coordinated || conjunct < 0 || child < conjunct)) offer(table.ends[child]!);
  // The parser may have hung the next modifier elsewhere, or have hung too much on the last one.
  for (let end = rule.end, tries = 0; tries < 2 && end < last && CONTINUES.test(table.token(end).tag); tries++) {
    const next = isPunctuation(table, end) ? end + 1 : end;
    if (next >= last) break;
    const top = isPossessiveMarker(table, next) ? next : topAt(table, next, word);
    if (table.starts[top]! < end) break;
    offer((end = table.ends[top]!));
  }
  for (let at = rule.end - 1; at > least; at--) if (/^(,|CC|IN|-LRB-|:)$/.test(table.token(at).tag)) offer(at);

  const kept = [...places].slice(0, MOST_OPTIONS);
  const { words, tags, relations } = table;
  const inputOf = (end: number): Input => {
    const shift = Math.sign(end - rule.end);
    const [inTag, outWord, outTag] = [tags[end - 1], end < last ? words[end] : 0, end < last ? tags[end] : 0];
    const next = Math.min(last - 1, isPunctuation(table, end) ? end + 1 : end);
    const left = topAt(table, next, word);
    const parent = table.token(left).head;
    const hangs = parent === word ? 1 : parent > word && parent < end ? 2 : 0;
    // What lies between this end and the rules' own.
    const seam = Math.min(end, rule.end);
    const moved = shift ? topAt(table, Math.min(last - 1, isPunctuation(table, seam) ? seam + 1 : seam), word) : word;
    const bare = +(end === least);
    return {
      features: [
        feature(21, shift, +coordinated),
        feature(22, shift, relations[word]),
        feature(23, shift, inTag, outTag),
        feature(24, outWord),
        feature(25, shift, outWord),
        feature(26, outWord, tags[end + 1], bare),
        feature(27, hangs, relations[left]),
        feature(28, hangs, relations[left], outWord),
        feature(29, hangs, relations[left], tags[word]),
        feature(30, words[end - 1], outWord),
        feature(31, inTag, outWord),
        feature(32, size(end - word), shift),
        feature(33, shift, relations[moved], shift && words[seam]),
        feature(34, shift, shift && words[seam], words[word]),
        feature(35, shift, relations[moved], relations[word]),
        feature(36, bare, tags[word], outWord),
        feature(37, outWord, words[end + 1]),
        feature(38, outTag, relations[word], hangs),
        feature(39, shift, shift && words[seam], words[table.token(word).head]),
        feature(40, tags[rule.start], bare, outWord),
        feature(41, shift, tags[moved], tags[word]),
        feature(42, words[end - 1]),
        feature(43, hangs, relations[left], +coordinated),
        ...trust(table, 44, shift, relations[moved]),
      ],
    };
  };
  return { places: kept, inputs: kept.length > 1 ? kept.map(inputOf) : [] };
}

export function bestPlace(model: Linear, { places, inputs }: Options): number {
  let [best, top] = [0, -Infinity];
  inputs.forEach((input, index) => {
    const score = (logits(model, input)[0] ?? 0) + (index === 0 ? RULES_LEAD : 0);
    if (score > top) [best, top] = [index, score];
  });
  return places[best] ?? 0;
}
