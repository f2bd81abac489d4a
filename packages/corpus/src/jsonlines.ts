import { CorefError, type Place, type Span } from "@coref/core";
import { assemble, formOf } from "./assemble.js";
import { type JsonRecord, recordReader } from "./json-records.js";
import { quote, stemOf } from "./names.js";
import type { CorpusDocument, LineReader, ReaderContext } from "./types.js";

function isTable<T>(value: unknown, isCell: (cell: unknown) => cell is T): value is T[][] {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) && row.every(isCell));
}

const isString = (cell: unknown): cell is string => typeof cell === "string";
const isPair = (cell: unknown): cell is [number, number] =>
  Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);

export function jsonlinesReader(context: ReaderContext): LineReader {
  return recordReader(context, (record, at, index) => toDocument(record, at, index, context));
}

function toDocument(record: JsonRecord, at: Place, index: number, context: ReaderContext): CorpusDocument {
  const { doc_key: key, sentences = [record.tokens], speakers, clusters } = record;
  if (!isTable(sentences, isString)) {
    throw new CorefError(
      "bad-jsonlines",
      '"sentences" is not a list of lists of words',
      'write it as [["Ada", "left"]]',
      at,
    );
  }
  const speakerOf = (sentence: number): string | undefined => {
    const speaker: unknown = Array.isArray(speakers) && Array.isArray(speakers[sentence]) ? speakers[sentence][0] : "";
    return isString(speaker) && !/^[-_]?$/.test(speaker) ? speaker : undefined;
  };
  const doc = assemble(
    isString(key) || typeof key === "number" ? `${key}` : `${stemOf(context.file)}_${index + 1}`,
    sentences.map((words, sentence) => ({
      words: words.map((text) => ({ text: text || "_" })),
      speaker: speakerOf(sentence),
    })),
  );
  const chains = context.chains ? chainsOf(clusters ?? [], doc.tokens.length, at) : [];
  return { doc, chains, at, source: { format: "jsonlines", record } };
}

function chainsOf(clusters: unknown, words: number, at: Place): Span[][] {
  if (!isTable(clusters, isPair)) {
    throw new CorefError(
      "bad-jsonlines",
      '"clusters" is not a list of lists of spans',
      "write it as [[[0, 1], [5, 5]]]",
      at,
    );
  }
  const outside = clusters.flat().find(([first, last]) => first < 0 || last < first || last >= words);
  if (outside) {
    const problem = `the span ${quote(`[${outside.join(", ")}]`)} does not lie within the document's ${words} words`;
    throw new CorefError("bad-span", problem, "count words from 0 across the document, with the last one included", at);
  }
  return clusters
    .filter((cluster) => cluster.length > 0)
    .map((cluster) => cluster.map(([start, last]) => ({ start, end: last + 1 })));
}

export function writeJsonlines({ doc, chains, source }: CorpusDocument): string {
  const clusters = chains.map((chain) => chain.map(({ start, end }) => [start, end - 1]));
  if (source?.format === "jsonlines") return `${JSON.stringify({ ...source.record, clusters })}\n`;
  const sentences = doc.sentences.map(({ start, end }) =>
    doc.tokens.slice(start, end).map((token) => formOf(doc, token)),
  );
  const speakers = doc.sentences.map(({ start, end, speaker = "-" }) => new Array<string>(end - start).fill(speaker));
  // e2e-coref ends every key with the part, the first one too.
  const key = source?.format === "conll" && /part\s+0+\s*$/.test(source.header) ? `${doc.id}_0` : doc.id;
  return `${JSON.stringify({ doc_key: key, sentences, speakers, clusters })}\n`;
}
