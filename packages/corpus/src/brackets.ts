import { type Clustering, compareSpans, type Span } from "@coref/core";
import { append } from "./assemble.js";

export interface Bracket extends Span {
  readonly chain: number;
}

/** The brackets at one word, in the order in which they nest. */
export interface WordBrackets {
  readonly openings: readonly Bracket[];
  readonly singles: readonly Bracket[];
  readonly closings: readonly Bracket[];
}

/** Two mentions of one chain that cross would be read back as two others, so the later one is left out. */
export function bracketsOf(chains: Clustering, onCrossing: (span: Span) => void): (word: number) => WordBrackets {
  const kept = chains.flatMap((mentions, chain) => {
    const enclosing: Span[] = [];
    return [...mentions].sort(compareSpans).flatMap((span) => {
      while ((enclosing.at(-1)?.end ?? Infinity) <= span.start) enclosing.pop();
      if (span.end > (enclosing.at(-1)?.end ?? Infinity)) {
        onCrossing(span);
        return [];
      }
      enclosing.push(span);
      return [{ start: span.start, end: span.end, chain }];
    });
  });
  const openings = new Map<number, Bracket[]>();
  const singles = new Map<number, Bracket[]>();
  const closings = new Map<number, Bracket[]>();
  kept.sort(compareSpans);
  for (const bracket of kept) append(bracket.end - bracket.start > 1 ? openings : singles, bracket.start, bracket);
  for (const bracket of kept.reverse()) if (bracket.end - bracket.start > 1) append(closings, bracket.end - 1, bracket);
  return (word) => ({
    openings: openings.get(word) ?? [],
    singles: singles.get(word) ?? [],
    closings: closings.get(word) ?? [],
  });
}
