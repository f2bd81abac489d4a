import { type Document, headOf, type Span, textOf } from "@coref/core";
import { asCell, asOneLine, formOf } from "../assemble.js";
import { type Bracket, bracketsOf } from "../brackets.js";
import type { CorpusDocument } from "../types.js";
import { COREFUD_FIELDS, DECLARATION, NEWDOC } from "./read.js";
import { universalTag } from "./universal-tag.js";

/** Entity ids and `global.Entity` hold across a file, so the writer remembers what it has written. */
export function conlluWriter(): (document: CorpusDocument, onCrossing: (span: Span) => void) => string {
  let entitiesBefore = 0;
  let declared: string | undefined;
  let isFirst = true;
  return (document, onCrossing) => {
    const { doc, source, entities } = document;
    const kept = source?.format === "conllu" ? source : undefined;
    const verbatim = kept && entities;
    const fields = verbatim ? kept.fields : COREFUD_FIELDS;
    const lines = verbatim
      ? [...kept.lines]
      : relabel(kept?.lines ?? linesOf(doc), document, entitiesBefore, onCrossing);
    if (!lines.some((line) => NEWDOC.test(line)) && !(verbatim && isFirst)) lines.unshift(newdoc(doc));
    if (fields && (fields !== declared || !verbatim) && !lines.some((line) => DECLARATION.test(line))) {
      lines.splice(lines.findIndex((line) => NEWDOC.test(line)) + 1, 0, `# global.Entity = ${fields}`);
    }
    [declared, isFirst] = [fields, false];
    entitiesBefore += document.chains.length;
    return `${lines.join("\n").trimEnd()}\n\n`;
  };
}

function newdoc({ id }: Document): string {
  return `# newdoc id = ${asOneLine(id)}`;
}

function linesOf(doc: Document): string[] {
  return doc.sentences.flatMap((sentence, index) => [
    ...(sentence.paragraph === doc.sentences[index - 1]?.paragraph ? [] : ["# newpar"]),
    `# sent_id = ${asCell(doc.id)}-${index + 1}`,
    ...(sentence.speaker ? [`# speaker = ${asOneLine(sentence.speaker)}`] : []),
    `# text = ${asOneLine(textOf(doc, sentence))}`,
    ...doc.tokens.slice(sentence.start, sentence.end).map((token, at) => {
      const head = token.head < 0 ? 0 : token.head - sentence.start + 1;
      const misc = doc.tokens[sentence.start + at + 1]?.start === token.end ? "SpaceAfter=No" : "_";
      const form = asOneLine(formOf(doc, token)) || "_";
      return [
        at + 1,
        form,
        "_",
        universalTag(token),
        token.tag || "_",
        "_",
        head,
        token.relation || "_",
        "_",
        misc,
      ].join("\t");
    }),
    "",
  ]);
}

/** Bridging and split antecedents name the old entities, so they go with them. */
const OLD_ANNOTATION = /^(Entity|Bridge|SplitAnte|Split)=|^_$/;

function relabel(
  lines: readonly string[],
  { doc, chains, entityTypes }: CorpusDocument,
  entitiesBefore: number,
  onCrossing: (span: Span) => void,
): string[] {
  const bracketsAt = bracketsOf(chains, onCrossing);
  const id = ({ chain }: Bracket): string => `e${entitiesBefore + chain + 1}`;
  const rows = lines.filter((line) => /^\d+(\.\d+)?\t/.test(line));
  // A mention's head is counted among its nodes, empty ones included.
  const nodeOf = rows.flatMap((row, node) => (/^\d+\t/.test(row) ? [node] : []));
  const opening = (bracket: Bracket): string => {
    const type = (entityTypes?.[bracket.chain] ?? "").replace(/[-()|=%,\s]/g, escape);
    return `(${id(bracket)}-${type}-${(nodeOf[headOf(doc, bracket)] ?? 0) - (nodeOf[bracket.start] ?? 0) + 1}`;
  };
  let word = 0;
  return lines
    .filter((line) => !DECLARATION.test(line))
    .map((line) => {
      if (line.trim() === "" || line.startsWith("#")) return line;
      const cells = line.trimEnd().split("\t");
      const misc = (cells.pop() ?? "").split("|").filter((item) => !OLD_ANNOTATION.test(item));
      if (/^\d+\t/.test(line)) {
        const { openings, singles, closings } = bracketsAt(word++);
        const single = singles.map((bracket) => `${opening(bracket)})`);
        const closed = closings.map((bracket) => `${id(bracket)})`);
        const value = openings.length ? [...closed, ...openings.map(opening), ...single] : [...single, ...closed];
        if (value.length) misc.unshift(`Entity=${value.join("")}`);
      }
      return [...cells, misc.join("|") || "_"].join("\t");
    });
}

function escape(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}
