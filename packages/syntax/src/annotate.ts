import type { Document, Sentence, Token, WordVectors } from "@coref/core";
import { loadParser, type Parser } from "./network/parser.js";
import { networkForm, plainForm } from "./text/plain.js";
import { pieceEnds } from "./text/sentences.js";
import { tokenise } from "./tokenise.js";

export interface Syntax {
  /** Adds whatever the document lacks of words, tags and trees, and keeps whatever it has. */
  annotate(doc: Document): Document;
}

export function loadSyntax(bytes: Uint8Array, vectors: WordVectors, { accelerate = true } = {}): Syntax {
  let parser: Parser | undefined;
  const parse: Parser = (words) => (parser ??= loadParser(bytes, vectors, accelerate))(words);
  return {
    annotate(given) {
      const doc = given.tokens.length > 0 ? given : tokenise(given);
      const tokens =
        doc === given ? doc.tokens.map((token) => ({ ...token, text: plainForm(token.text) })) : [...doc.tokens];
      const predictedTrees = doc.predictedTrees || doc.sentences.some((sentence) => !hasTree(tokens, sentence));
      for (const sentence of doc.sentences) complete(tokens, sentence, parse);
      return { ...doc, tokens, predictedTrees };
    },
  };
}

/** Whether every word has a relation and leads up to a root within the sentence. */
function hasTree(tokens: readonly Token[], { start, end }: Sentence): boolean {
  if (!tokens[start]?.relation) return false;
  const reachedFrom = new Int32Array(end - start).fill(-1);
  for (let word = start; word < end; word++) {
    let at = word;
    while (at >= start && at < end && reachedFrom[at - start]! < 0) {
      reachedFrom[at - start] = word;
      at = tokens[at]?.head ?? -1;
    }
    if (!tokens[word]?.relation || (at >= 0 && (at < start || at >= end || reachedFrom[at - start] === word)))
      return false;
  }
  return true;
}

function complete(tokens: Token[], sentence: Sentence, parse: Parser): void {
  const keepTree = hasTree(tokens, sentence);
  if (sentence.start === sentence.end) return;
  if (keepTree && tokens.slice(sentence.start, sentence.end).every((token) => token.tag)) return;
  let start = sentence.start;
  let root = -1;
  for (const end of pieceEnds(tokens, start, sentence.end)) {
    const piece = tokens.slice(start, end);
    const { tags, heads, relations } = parse(piece.map(networkForm));
    piece.forEach(({ text, start: from, end: to, tag, head, relation, entity, literal }, at) => {
      if (!keepTree) {
        const isRoot = heads[at] === at;
        head = isRoot ? root : start + heads[at]!;
        relation = isRoot && root >= 0 ? "parataxis" : (relations[at] ?? "dep");
        if (isRoot && root < 0) root = start + at;
      }
      const token = { text, start: from, end: to, tag: tag || (tags[at] ?? ""), head, relation };
      tokens[start + at] =
        entity || literal ? { ...token, ...(entity && { entity }), ...(literal && { literal }) } : token;
    });
    start = end;
  }
}
