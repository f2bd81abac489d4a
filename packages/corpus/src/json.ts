import {
  CorefError,
  OFFSET_UNITS,
  offsetsOf,
  offsetTable,
  type Place,
  rawDocument,
  type Span,
  textOf,
} from "@coref/core";
import { isRecord, type JsonRecord, recordReader } from "./json-records.js";
import { quote, stemOf } from "./names.js";
import { splitAround } from "./split-around.js";
import type { CorpusDocument, LineReader, ReaderContext } from "./types.js";

interface Written extends Span {
  readonly text?: unknown;
}

export function jsonReader(context: ReaderContext): LineReader {
  return recordReader(context, (record, at, index) => toDocument(record, at, index, context));
}

function toDocument(record: JsonRecord, at: Place, index: number, context: ReaderContext): CorpusDocument {
  const { id, text, chains } = record;
  if (typeof text !== "string") {
    throw new CorefError(
      "bad-json",
      `${id === undefined ? "this object" : quote(`${id}`)} has no "text" string`,
      'write {"id": "…", "text": "…"}',
      at,
    );
  }
  const name = typeof id === "string" || typeof id === "number" ? `${id}` : `${stemOf(context.file)}_${index + 1}`;
  const doc = rawDocument(text, name);
  const labelled = context.chains
    ? splitAround(doc, inUtf16(text, writtenChains(chains ?? [], at), at))
    : { doc, chains: [] };
  return { ...labelled, at, source: { format: "json", record } };
}

function writtenChains(chains: unknown, at: Place): Written[][] {
  const isMention = (value: unknown): value is Written =>
    isRecord(value) && Number.isInteger(value.start) && Number.isInteger(value.end);
  return (Array.isArray(chains) ? chains : [undefined]).map((chain: unknown) => {
    if (isRecord(chain) && Array.isArray(chain.mentions) && chain.mentions.every(isMention)) return chain.mentions;
    throw new CorefError(
      "bad-json",
      '"chains" is not a list of chains',
      'write [{"mentions": [{"start": 0, "end": 3}]}]',
      at,
    );
  });
}

/** A file does not say what its offsets count, but the mentions' own text does. */
function inUtf16(text: string, chains: readonly (readonly Written[])[], at: Place): Span[][] {
  let misfit: Written | undefined;
  for (const unit of OFFSET_UNITS) {
    const back = new Map<number, number>();
    if (unit !== "utf16")
      offsetTable(text, unit).forEach((offset, utf16) => back.has(offset) || back.set(offset, utf16));
    const place = (offset: number): number => (unit === "utf16" ? offset : (back.get(offset) ?? -1));
    const fits = (mention: Written): boolean => {
      const [start, end] = [place(mention.start), place(mention.end)];
      const found = start >= 0 && start < end && end <= text.length ? text.slice(start, end) : "";
      return found.trim() !== "" && (mention.text ?? found) === found;
    };
    const wrong = chains.flat().find((mention) => !fits(mention));
    if (!wrong) return chains.map((chain) => chain.map(({ start, end }) => ({ start: place(start), end: place(end) })));
    misfit ??= wrong;
  }
  const problem = `the mention at ${misfit?.start}–${misfit?.end} does not match the text`;
  throw new CorefError("bad-span", problem, "count characters from 0, with the end excluded", at);
}

export function writeJson({ doc, chains, source }: CorpusDocument): string {
  if (source?.format === "json") return `${JSON.stringify(source.record)}\n`;
  const written = chains.map((chain, id) => {
    const mentions = chain.map((span) => ({ ...offsetsOf(doc, span), text: textOf(doc, span) }));
    mentions.sort((a, b) => a.start - b.start || b.end - a.end);
    return { id, name: mentions[0]?.text ?? "", mentions };
  });
  return `${JSON.stringify({ id: doc.id, text: doc.text, chains: written })}\n`;
}
