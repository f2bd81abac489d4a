import type { Span, WordTable } from "@coref/core";
import { firstConjunct, type Head, isPronoun } from "./heads.js";

/** Dependents that belong to the clause around a noun, and not to its phrase. */
const OUTSIDE =
  /^(case|cc$|mark|cop|aux|nsubj|csubj|expl|discourse|vocative|parataxis|advcl$|obl|punct|dislocated|reparandum|ccomp|orphan|list)/;
const ASIDE = /^(appos|acl|parataxis|dep|list|advcl|nmod:(unmarked|npmod|tmod))/;
const PAIRS = new Map([
  ["(", ")"],
  ["[", "]"],
  ['"', '"'],
]);

export function isPunctuation(table: WordTable, word: number): boolean {
  return table.token(word).relation === "punct";
}

export function isPossessiveMarker(table: WordTable, word: number): boolean {
  return table.token(word).tag === "POS";
}

/** Moves an end back over punctuation, and then on over a bracket or quotation mark that the span leaves open. */
export function tidyEnd(table: WordTable, start: number, head: number, end: number): number {
  while (end - 1 > head && isPunctuation(table, end - 1)) end--;
  for (let closer = table.lower(end); closer === ")" || closer === "]" || closer === '"'; closer = table.lower(++end)) {
    let open = 0;
    for (let word = start; word < end; word++) {
      if (PAIRS.get(table.lower(word)) === closer) open = closer === '"' ? 1 - open : open + 1;
      else if (table.lower(word) === closer) open--;
    }
    if (open <= 0) break;
  }
  return end;
}

export function tidyStart(table: WordTable, start: number, head: number): number {
  while (start < head && (isPunctuation(table, start) || /^(cc|case|mark)$/.test(table.token(start).relation))) start++;
  return start;
}

/** The maximal noun phrase of a head, by the conventions of OntoNotes. */
export function spanByRules(table: WordTable, { word, coordinated }: Head): Span {
  const children = table.children(word);
  const pronoun = isPronoun(table, word);
  const copula = table.child(word, "cop");
  let [start, end] = [word, word + 1];
  for (const child of children) {
    const { relation } = table.token(child);
    if (child < word) {
      const outside =
        OUTSIDE.test(relation) ||
        pronoun ||
        (relation === "advmod" && copula >= 0) ||
        (relation === "cc:preconj" && !coordinated);
      if (!outside) start = Math.min(start, table.starts[child]!);
      else if (relation !== "punct") start = word;
    } else if (relation === "conj") {
      if (!coordinated || table.child(child, "cop") >= 0 || table.token(child).tag.startsWith("VB")) break;
      end = table.ends[child]!;
    } else if (isPossessiveMarker(table, child) || !(OUTSIDE.test(relation) || (pronoun && !coordinated))) {
      end = table.ends[child]!;
    } else if (relation !== "punct") {
      break;
    }
  }
  if (pronoun && /^(all|both)$/.test(table.lower(end)) && table.token(end).head === word) end++;
  if (coordinated) end = Math.max(end, table.ends[firstConjunct(table, word)] ?? 0);
  start = tidyStart(table, start, word);
  return { start, end: tidyEnd(table, start, word, end) };
}

/** A span without its appositions, brackets, relative clauses and possessive marker. */
export function coreOf(table: WordTable, span: Span, { word, coordinated }: Head): Span {
  const last = coordinated
    ? (table.children(word).findLast((child) => child < span.end && table.token(child).relation === "conj") ?? word)
    : word;
  let end = span.end;
  for (let at = last + 1; at < end; at++) {
    const { relation, head } = table.token(at);
    if (/^[,(:;[—]$|^--$/.test(table.lower(at))) end = at;
    // A bare name after a noun is part of it: "the poet Keats".
    else if (head === last && ASIDE.test(relation) && relation !== "appos") end = Math.max(last + 1, table.starts[at]!);
    else if (relation === "acl:relcl" && head > last) end = Math.max(last + 1, table.starts[at]!);
  }
  if (end - 1 > last && isPossessiveMarker(table, end - 1)) end--;
  end = Math.min(span.end, tidyEnd(table, span.start, last, end));
  return end === span.end ? { start: span.start, end: span.end } : { start: span.start, end };
}
