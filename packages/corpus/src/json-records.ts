import { CorefError, type Place } from "@coref/core";
import type { CorpusDocument, LineReader, ReaderContext } from "./types.js";

export type JsonRecord = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** How far a line opens brackets, outside strings. JSON strings never span lines. */
function depthChange(line: string): number {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
  }
  return depth;
}

/** Reads one object on each line, and also indented objects and arrays of objects. */
export function recordReader(
  { file, attempt }: ReaderContext,
  toDocument: (record: JsonRecord, at: Place, index: number) => CorpusDocument,
): LineReader {
  let pending: string[] = [];
  let depth = 0;
  let line = 1;
  let count = 0;
  const parse = (): CorpusDocument[] => {
    const text = pending.join("\n");
    const at = { file, line };
    [pending, depth] = [[], 0];
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      const problem = `this is not valid JSON (${(error as Error).message.replace(/\s+/g, " ")})`;
      throw new CorefError(
        "bad-json",
        problem,
        "write one whole object on each line, and check that the file is whole",
        at,
      );
    }
    return (Array.isArray(value) ? value : [value]).map((record: unknown) => {
      if (!isRecord(record))
        throw new CorefError("bad-json", "this is not an object", "write one object for each document", at);
      return toDocument(record, at, count++);
    });
  };
  return {
    push(text, number) {
      if (pending.length === 0 && text.trim() === "") return [];
      // Unless the record is indented, an object in the first column begins the next, so this one was cut short.
      const isCut = text.startsWith("{") && pending.length > 0 && !/^(\[|\{\s*$)/.test(pending[0] ?? "");
      const before = isCut ? attempt(parse) : [];
      if (pending.length === 0) line = number;
      pending.push(text);
      depth += depthChange(text);
      return depth > 0 ? before : [...before, ...attempt(parse)];
    },
    end: () => (pending.length ? attempt(parse) : []),
  };
}
