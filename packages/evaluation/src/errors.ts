import { type Document, offsetsOf, type Phrase, pronounOf } from "@coref/core";
import { linkErrors, type WordMention } from "@coref/metrics";
import type { Compared } from "./compare.js";

export interface ErrorMention extends Phrase {
  readonly kind: "pronoun" | "name" | "nominal" | "event" | "zero";
  /** The other side does not have this mention at all. */
  readonly unmatched: boolean;
  readonly before: string;
  readonly after: string;
}

export interface ErrorInContext {
  readonly document: string;
  readonly error: "missed" | "wrong";
  readonly antecedent: ErrorMention;
  readonly anaphor: ErrorMention;
}

const CONTEXT = 30;

function kindOf({ tokens }: Document, { words, head = words.at(-1) ?? 0, zero }: WordMention): ErrorMention["kind"] {
  const token = tokens[head];
  if (zero || !token) return "zero";
  if (words.length === 1 && pronounOf(token.text.toLowerCase())) return "pronoun";
  if (token.tag.startsWith("VB")) return "event";
  return (token.tag ? token.tag.startsWith("NNP") : /^\p{Lu}/u.test(token.text)) ? "name" : "nominal";
}

/** The links that a response missed or got wrong, in the order of the text. */
export function errorsOf({ doc, matched: { key, response, mentions } }: Compared): ErrorInContext[] {
  const firstWord = (id: number): number => mentions[id]?.words[0] ?? 0;
  const inOrder = (chains: typeof key): number[][] =>
    chains.map((chain) => chain.toSorted((a, b) => firstWord(a) - firstWord(b)));
  const describe = (id: number, unmatched: readonly number[]): ErrorMention => {
    const mention = mentions[id] ?? { words: [] };
    const first = Math.max(0, Math.floor(firstWord(id)));
    const { start, end } = offsetsOf(doc, {
      start: first,
      end: Math.max(first, Math.floor(mention.words.at(-1) ?? 0)) + 1,
    });
    const [before, after] = [doc.text.slice(Math.max(0, start - CONTEXT), start), doc.text.slice(end, end + CONTEXT)];
    return {
      start,
      end,
      text: doc.text.slice(start, end),
      kind: kindOf(doc, mention),
      unmatched: unmatched.includes(id),
      before,
      after,
    };
  };
  return linkErrors(inOrder(key), inOrder(response))
    .map(({ error, antecedent, anaphor, unmatched }) => ({
      document: doc.id,
      error,
      antecedent: describe(antecedent, unmatched),
      anaphor: describe(anaphor, unmatched),
    }))
    .sort((a, b) => a.anaphor.start - b.anaphor.start);
}
