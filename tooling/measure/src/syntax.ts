import { type Document, offsetsOf, rawDocument, type Span } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import type { Pipeline } from "@coref/pipeline";
import { tokenise } from "@coref/syntax";
import { percent, share } from "./figures.js";

const keyOf = ({ start, end }: Span): string => `${start}-${end}`;

export function measureSyntax(pipeline: Pipeline): string[][] {
  const dev = loadSplit("ontogum", "dev");
  const f1 = (spansOf: (doc: Document) => readonly Span[]): string => {
    const counts = dev.map(({ doc }) => {
      const [gold, found] = [spansOf(doc), new Set(spansOf(tokenise(doc)).map(keyOf))];
      return { right: gold.filter((span) => found.has(keyOf(span))).length, all: gold.length + found.size };
    });
    return percent(
      (2 * counts.reduce((total, { right }) => total + right, 0)) / counts.reduce((total, { all }) => total + all, 0),
    );
  };
  const words = dev.flatMap(({ doc }) => {
    const bare = { ...doc, tokens: doc.tokens.map((token) => ({ ...token, tag: "", head: -1, relation: "" })) };
    const { tokens } = pipeline.analyse(bare, { system: "heuristic" }).doc;
    return doc.tokens.map((gold, at) => ({
      tag: gold.tag === tokens[at]?.tag,
      head: gold.head === tokens[at]?.head,
      relation: gold.relation === tokens[at]?.relation,
    }));
  });
  const recall = (raw: boolean, detection: "rules" | "learned"): string =>
    share(
      dev.flatMap(({ doc, chains }) => {
        const analysis = pipeline.analyse(raw ? rawDocument(doc.text) : doc, { system: "heuristic", detection });
        const found = new Set(analysis.mentions.map((mention) => keyOf(offsetsOf(analysis.doc, mention))));
        return chains.flat().map((span) => found.has(keyOf(offsetsOf(doc, span))));
      }),
    );
  return [
    ["Word F1", f1((doc) => doc.tokens)],
    ["Sentence F1", f1((doc) => doc.sentences.map((sentence) => offsetsOf(doc, sentence)))],
    ["Tags, on gold words", share(words.map(({ tag }) => tag))],
    ["UAS", share(words.map(({ head }) => head))],
    ["LAS", share(words.map(({ head, relation }) => head && relation))],
    ["Mention recall on gold trees: rules, learned", recall(false, "rules"), recall(false, "learned")],
    ["Mention recall on raw text: rules, learned", recall(true, "rules"), recall(true, "learned")],
  ];
}
