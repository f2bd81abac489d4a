import type { Document, Sentence, Span } from "@coref/core";
import { asCell, formOf } from "../assemble.js";
import { bracketsOf } from "../brackets.js";
import type { CorpusDocument } from "../types.js";

export function writeConll({ doc, chains, source }: CorpusDocument, onCrossing: (span: Span) => void): string {
  const kept = source?.format === "conll" ? source : undefined;
  const bracketsAt = bracketsOf(chains, onCrossing);
  const lines = [kept?.header ?? `#begin document (${asCell(doc.id)}); part 000`];
  for (const sentence of doc.sentences) {
    for (let word = sentence.start; word < sentence.end; word++) {
      const { openings, singles, closings } = bracketsAt(word);
      const cell = [
        ...openings.map(({ chain }) => `(${chain}`),
        ...singles.map(({ chain }) => `(${chain})`),
        ...closings.map(({ chain }) => `${chain})`),
      ].join("|");
      lines.push([...(kept?.rows[word]?.slice(0, -1) ?? columns(doc, sentence, word)), cell || "-"].join("\t"));
    }
    lines.push("");
  }
  return `${lines.join("\n")}\n#end document\n`;
}

function columns(doc: Document, sentence: Sentence, word: number): string[] {
  const token = doc.tokens[word];
  if (!token) return [];
  const inside = (other: number): boolean =>
    other >= sentence.start && other < sentence.end && doc.tokens[other]?.entity === token.entity;
  const entity = token.entity
    ? `${inside(word - 1) ? "" : `(${asCell(token.entity)}`}*${inside(word + 1) ? "" : ")"}`
    : "*";
  // A row that began with "#" would be a comment.
  const name = asCell(doc.id).replace(/^#/, "_");
  const speaker = asCell(sentence.speaker ?? "-");
  const form = asCell(formOf(doc, token));
  return [name, "0", `${word - sentence.start}`, form, token.tag || "-", "*", "-", "-", "-", speaker, entity];
}
