import { compareSpans, headOf, type Span, type WordTable } from "@coref/core";
import { logits } from "./linear.js";
import type { MentionModel } from "./model.js";
import { bestPlace, endOptions, startOptions } from "./spans/bounds.js";
import { eventsOf, firstConjunct, type Head, headsOf, isPronoun } from "./spans/heads.js";
import { isPleonastic, referringInput } from "./spans/referring.js";
import { spanByRules } from "./spans/rules.js";

/** A mention before its traits are known. */
export interface Found extends Span, Head {
  readonly referring: number;
}

/** Less likely than this to refer, a phrase is no candidate. */
const LEAST_REFERRING = 0.04;
const EVENT_REFERRING = 0.5;

/** "rules" keeps to the paper's rules; "learned" also corrects their bounds and drops what seldom refers. */
export type Detection = "learned" | "rules";

export function findSpans(table: WordTable, model: MentionModel, detection: Detection): Found[] {
  const found: Found[] = [];
  for (const { start, end, nounPhrases } of table.doc.sentences) {
    const constituents = nounPhrases && maximalPhrases(table, nounPhrases);
    for (const head of headsOf(table, start, end)) {
      if (isPleonastic(table, head.word)) continue;
      const rule = spanByRules(table, head);
      const [no = 0, yes = 0] = logits(model.referring, referringInput(table, head, rule));
      const referring = Math.min(0.999, 1 / (1 + Math.exp(no - yes)));
      const isFixed =
        detection === "rules" ||
        (isPronoun(table, head.word) && !head.coordinated && table.token(head.word).tag !== "DT");
      if (!isFixed && referring < LEAST_REFERRING) continue;
      const span = constituents?.get(keyOf(head)) ?? (isFixed ? rule : corrected(table, head, rule, model));
      found.push({ start: span.start, end: span.end, word: head.word, coordinated: head.coordinated, referring });
    }
  }
  for (const word of eventsOf(table, found)) {
    found.push({ start: word, end: word + 1, word, coordinated: false, referring: EVENT_REFERRING });
  }
  return distinct(found.sort((a, b) => compareSpans(a, b) || b.referring - a.referring));
}

function corrected(table: WordTable, head: Head, rule: Span, { bounds }: MentionModel): Span {
  return {
    start: bestPlace(bounds, startOptions(table, head, rule)),
    end: bestPlace(bounds, endOptions(table, head, rule)),
  };
}

export function keyOf({ word, coordinated }: Head): number {
  return 2 * word + +coordinated;
}

export function headOfSpan(table: WordTable, span: Span): Head {
  const word = headOf(table.doc, span);
  const conjunct = firstConjunct(table, word);
  return { word, coordinated: conjunct >= 0 && conjunct < span.end };
}

/** The largest noun phrase of each head in the input's own constituency tree. */
function maximalPhrases(table: WordTable, phrases: readonly Span[]): Map<number, Span> {
  const byLength = phrases.toSorted((a, b) => a.end - a.start - (b.end - b.start));
  return new Map(byLength.map((span) => [keyOf(headOfSpan(table, span)), span]));
}

/** Drops repeats, and cuts short a span that would cross the next, since brackets cannot show that. */
function distinct(sorted: readonly Found[]): Found[] {
  const kept: Found[] = [];
  const open: number[] = [];
  const outer = (): Found | undefined => kept[open.at(-1) ?? -1];
  for (let span of sorted) {
    while (open.length > 0 && (outer()?.end ?? 0) <= span.start) open.pop();
    const limit = outer()?.end ?? Infinity;
    if (span.end > limit) span = span.word < limit ? { ...span, end: limit } : { ...span, start: limit };
    if (span.start < limit) open.push(kept.length);
    kept.push(span);
  }
  return withoutRepeats(kept);
}

function withoutRepeats<S extends Span>(spans: readonly S[]): S[] {
  return spans
    .toSorted(compareSpans)
    .filter((span, index, all) => index === 0 || compareSpans(span, all[index - 1] ?? span) !== 0);
}

export function givenSpans(table: WordTable, spans: readonly Span[]): Found[] {
  return withoutRepeats(spans).map(({ start, end }) => ({
    start,
    end,
    ...headOfSpan(table, { start, end }),
    referring: 1,
  }));
}
