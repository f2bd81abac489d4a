import type { Document, LabelledDocument, Sentence, Span, Token } from "@coref/core";

/**
 * Plain words and sentences for a text whose chains are given in characters. Every mention begins and ends at a word's
 * edge, and lies in one sentence.
 */
export function splitAround({ id, text }: Document, chains: readonly (readonly Span[])[]): LabelledDocument {
  const edges = new Uint8Array(text.length + 1);
  const depth = new Int32Array(text.length + 1);
  for (const { start, end } of chains.flat()) {
    edges[start] = edges[end] = 1;
    depth[start + 1]!++;
    depth[end]!--;
  }
  for (let at = 1; at <= text.length; at++) depth[at]! += depth[at - 1]!;

  const tokens: Token[] = [];
  const wordsBefore = new Int32Array(text.length + 1);
  for (const { index, 0: piece } of text.matchAll(/[\p{L}\p{M}\p{N}]+|['’]s\b|\S/gu)) {
    for (let start = index, end = index + 1; end <= index + piece.length; end++) {
      if (!edges[end] && end < index + piece.length) continue;
      tokens.push({ text: text.slice(start, end), start, end, tag: "", head: -1, relation: "" });
      wordsBefore[end] = 1;
      start = end;
    }
  }
  for (let at = 1; at <= text.length; at++) wordsBefore[at]! += wordsBefore[at - 1]!;

  const sentences: Sentence[] = [];
  let paragraph = 0;
  tokens.forEach((token, word) => {
    const next = tokens[word + 1];
    const gap = text.slice(token.end, next?.start);
    const blankLine = gap.split("\n").length > 2;
    const stops = gap !== "" && /^[.!?]$/.test(token.text) && !/^\p{Ll}/u.test(next?.text ?? "");
    if (next && (depth[next.start]! > 0 || !(blankLine || stops))) return;
    sentences.push({ start: sentences.at(-1)?.end ?? 0, end: word + 1, paragraph });
    if (blankLine) paragraph++;
  });
  return {
    doc: { id, text, tokens, sentences },
    chains: chains
      .filter((chain) => chain.length > 0)
      .map((chain) => chain.map(({ start, end }) => ({ start: wordsBefore[start]!, end: wordsBefore[end]! }))),
  };
}
