import { type Clustering, type Document, type Span, textOf } from "@coref/core";
import { writeConll } from "./conll/write.js";
import { spanOf } from "./conllu/entities.js";
import { conlluWriter } from "./conllu/write.js";
import { writeJson } from "./json.js";
import { writeJsonlines } from "./jsonlines.js";
import { quote } from "./names.js";
import { splitAround } from "./split-around.js";
import type { CorpusDocument, Format, OnWarning } from "./types.js";

export interface WriteOptions {
  /** Told of each mention that the format cannot hold. */
  readonly onWarning?: OnWarning;
}

/** Turns one document after another into the parts of a single file. */
export function createWriter(format: Format, { onWarning }: WriteOptions = {}): (document: CorpusDocument) => string {
  const writers = {
    text: ({ doc }: CorpusDocument): string => `${doc.text}\n`,
    json: writeJson,
    jsonlines: writeJsonlines,
    conll: writeConll,
    conllu: conlluWriter(),
  };
  return (given) => {
    const isRaw = given.doc.tokens.length === 0 && format !== "json";
    const document = isRaw ? { ...given, ...splitAround(given.doc, []) } : given;
    const { doc, chains } = document;
    const warn = (loss: string): void => onWarning?.(`${doc.id}: ${loss}`);
    if (format === "text" && chains.length > 0) warn(`text cannot hold chains, so all ${chains.length} are left out`);
    else if (format !== "conllu") lossesAsSpans(document).forEach(warn);
    const writable = format === "conllu" && !document.entities ? withinSentences(document, warn) : document;
    return writers[format](writable, (span) =>
      warn(`${describe(doc, span)} crosses another mention of its chain, and is left out`),
    );
  };
}

export function writeDocuments(
  documents: Iterable<CorpusDocument>,
  format: Format,
  options: WriteOptions = {},
): string {
  return Array.from(documents, createWriter(format, options)).join("");
}

/** The same input with other chains, and perhaps with the words and trees of an analysis. Its columns are kept. */
export function withChains(input: CorpusDocument, chains: Clustering, doc: Document = input.doc): CorpusDocument {
  const { at, source } = input;
  return { doc, chains, ...(at && { at }), ...(source && source.format !== "json" && { source }) };
}

function describe(doc: Document, span: Span): string {
  return `${quote(textOf(doc, span))} (words ${span.start + 1}–${span.end})`;
}

function lossesAsSpans({ doc, entities = [], source }: CorpusDocument): string[] {
  const losses = entities.flat().flatMap((mention) => {
    const span = spanOf(mention);
    if (!span) return [`a zero mention after word ${Math.ceil(mention.words[0] ?? 0)} is left out`];
    const lost = mention.words.filter(Number.isInteger).length - (span.end - span.start);
    return lost ? [`a discontinuous mention keeps only ${describe(doc, span)}, and loses ${lost} of its words`] : [];
  });
  const others =
    source?.format === "conllu" ? source.lines.filter((line) => /[\t|](Bridge|SplitAnte)=/.test(line)) : [];
  if (others.length > 0 && entities.length > 0)
    losses.push(`bridging and split antecedents on ${others.length} words are left out`);
  return losses;
}

/** CorefUD allows no mention to leave its sentence. */
function withinSentences(document: CorpusDocument, warn: OnWarning): CorpusDocument {
  const { doc, chains } = document;
  const ends = new Int32Array(doc.tokens.length);
  for (const { start, end } of doc.sentences) ends.fill(end, start, end);
  const fits = (span: Span): boolean => {
    if (span.end > ends[span.start]!) warn(`${describe(doc, span)} runs past the end of its sentence, and is left out`);
    return span.end <= ends[span.start]!;
  };
  return { ...document, chains: chains.map((chain) => chain.filter(fits)) };
}
