import type { Document, Sentence, Token } from "@coref/core";

/**
 * A document from sentences written as `word/TAG/head/relation`, with heads counted from 1 and 0 for the root:
 * `parsed("Ada/NNP/2/nsubj left/VBD/0/root")`. A leading `Name: ` gives the speaker.
 */
export function parsed(...written: readonly string[]): Document {
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  let text = "";
  for (const line of written) {
    const speaker = /^(\w+): /.exec(line)?.[1];
    const first = tokens.length;
    for (const item of line.split(" ").slice(speaker ? 1 : 0)) {
      const [word = "", tag = "", head = "0", relation = ""] = item.split("/");
      if (text) text += " ";
      const start = text.length;
      text += word;
      tokens.push({ text: word, start, end: text.length, tag, head: +head ? first + +head - 1 : -1, relation });
    }
    sentences.push({ start: first, end: tokens.length, paragraph: 0, ...(speaker ? { speaker } : {}) });
  }
  return { id: "test", text, tokens, sentences };
}
