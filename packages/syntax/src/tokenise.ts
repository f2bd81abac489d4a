import type { Document, Sentence, Span, Token } from "@coref/core";
import { blocksOf } from "./text/blocks.js";
import { plainForm } from "./text/plain.js";
import { sentenceEnds } from "./text/sentences.js";
import { wordsOf } from "./text/words.js";

/** Finds a text's words, sentences, paragraphs and, in a transcript, speakers. It needs no model. */
export function tokenise({ id, text }: Pick<Document, "id" | "text">): Document {
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  const caseless = !/\p{Lu}/u.test(text) || !/\p{Ll}/u.test(text);
  const add = (part: Span, paragraph: number, speaker: string | undefined): void => {
    const words = wordsOf(text, part).map(({ start, end, literal }): Token => {
      const token = { text: plainForm(text.slice(start, end)), start, end, tag: "", head: -1, relation: "" };
      return literal ? { ...token, literal } : token;
    });
    const first = tokens.length;
    for (const word of words) tokens.push(word);
    for (const end of words.length > 0 ? sentenceEnds(words, caseless) : []) {
      sentences.push({ start: sentences.at(-1)?.end ?? 0, end: first + end, paragraph, ...(speaker && { speaker }) });
    }
  };
  for (const { start, end, speaker, labelEnd = start } of blocksOf(text)) {
    const paragraph = (sentences.at(-1)?.paragraph ?? -1) + 1;
    if (speaker) add({ start, end: labelEnd }, paragraph, speaker);
    add({ start: labelEnd, end }, paragraph, speaker);
  }
  return { id, text, tokens, sentences };
}
