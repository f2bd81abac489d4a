import { CorefError, type Document, headOf, type Span } from "@coref/core";
import type { CorpusDocument } from "@coref/corpus";
import type { WordMention } from "@coref/metrics";

export type WordChains = readonly (readonly WordMention[])[];

/** For each word, how many characters other than spaces come before it; then their total. */
function characterStarts({ text, tokens }: Document): Int32Array {
  const starts = new Int32Array(tokens.length + 1);
  let [at, count] = [0, 0];
  tokens.forEach(({ start }, word) => {
    count += text.slice(at, start).replace(/\s/g, "").length;
    [starts[word], at] = [count, start];
  });
  starts[tokens.length] = count + text.slice(at).replace(/\s/g, "").length;
  return starts;
}

function wordsOf({ start, end }: Span): number[] {
  return Array.from({ length: end - start }, (_, at) => start + at);
}

/** A document's chains over its own words. Heads that the file does not give come from the key's tree. */
export function ownChains({ chains, entities }: CorpusDocument, key: Document): WordChains {
  return entities ?? chains.map((chain) => chain.map((span) => ({ words: wordsOf(span), head: headOf(key, span) })));
}

/** A response's chains over the key's words. Where the two split one text differently, characters decide. */
export function alignedChains(
  response: CorpusDocument,
  key: CorpusDocument,
  warn: (message: string) => void,
): WordChains {
  const [own, gold] = [response.doc, key.doc];
  const isJson = response.source?.format === "json" || key.source?.format === "json";
  const counts = `"${gold.id}" has ${gold.tokens.length} words in the key and ${own.tokens.length} in the response`;
  const sameText = (): boolean => own.text.replace(/\s/g, "") === gold.text.replace(/\s/g, "");
  const sameLengths = (): boolean =>
    own.tokens.every((token, word) => token.text.length === gold.tokens[word]?.text.length);
  if (own.tokens.length === gold.tokens.length && (sameLengths() || !(isJson || sameText())))
    return ownChains(response, gold);
  if (!sameText()) {
    const problem = isJson ? `the text of "${gold.id}" differs from the key's` : counts;
    throw new CorefError("mismatch", problem, "resolve the key file itself, so that its words are kept", response.at);
  }
  if (!isJson && response.source) warn(`${counts}, so their mentions are compared by characters`);

  const [from, to] = [characterStarts(own), characterStarts(gold)];
  const wordAt = new Int32Array((to.at(-1) ?? 0) + 1);
  gold.tokens.forEach((_, word) => wordAt.fill(word, to[word], to[word + 1]));
  const lengthOf = (word: number): number =>
    own.text.slice(own.tokens[word]?.start, own.tokens[word]?.end).replace(/\s/g, "").length;
  return response.chains.map((chain) =>
    chain.map(({ start, end }) => {
      const [first, last] = [from[start]!, from[end - 1]! + lengthOf(end - 1)];
      const span = { start: wordAt[first]!, end: wordAt[last - 1]! + 1 };
      // A mention that cuts a word of the key gets an extra half word, so that it equals no other.
      const cut = (first - to[span.start]!) / 1e3 + (to[span.end]! - last) / 1e6;
      return { words: cut > 0 ? [...wordsOf(span), span.end - 0.5 + cut] : wordsOf(span), head: headOf(gold, span) };
    }),
  );
}
