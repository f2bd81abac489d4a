import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { CorefError, type Document } from "@coref/core";
import { checkWritable, fileError, writeAtomically } from "@coref/files";
import type { Settings } from "./types.js";

/**
 * The output, with `OUTPUT.progress` beside it: a line of JSON, then "KEY LENGTH DIGEST" for each line of output. An entry
 * is written before its line, so every byte of the output is accounted for however a run ends.
 */
export interface Journal {
  /** Whether an earlier run did this document. Each earlier result answers for one document. */
  claim(key: string): boolean;
  /** How many earlier results were never claimed. */
  unclaimed(): number;
  append(results: readonly { readonly key: string; readonly line: string }[]): void;
  close(): void;
}

interface Header {
  readonly format: "coref-batch";
  readonly version: number;
  readonly model: string;
  readonly settings: Settings;
}

const VERSION = 1;
const LINE_START = '{"id":';

const digestOf = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("base64url").slice(0, 16);

export function keyOf({ id, text, tokens }: Document): string {
  return digestOf(`${id}\0${tokens.length}\0${text}`);
}

function refuse(file: string, problem: string, hint = "choose another output, or delete it to start again"): never {
  throw new CorefError("foreign-output", problem, hint, { file });
}

function readHeader(path: string, line: string): Header {
  let header: Header | undefined;
  try {
    header = JSON.parse(line) as Header;
  } catch {
    // It is refused below.
  }
  if (header?.format !== "coref-batch")
    return refuse(
      path,
      "this file is in the way, and is not the progress of a batch",
      "choose another output, or move it",
    );
  return header.version > VERSION ? refuse(path, "a later release began this batch", "upgrade coref") : header;
}

function checkSame(output: string, earlier: Header, { model, settings }: Header): void {
  if (earlier.model !== model) refuse(output, "this was made with another model");
  for (const name of Object.keys(settings) as (keyof Settings)[]) {
    if (earlier.settings[name] !== settings[name])
      refuse(output, `this was made with other options (${name} was ${earlier.settings[name]})`);
  }
}

/** Checks the output against the entries, and says how much of each is whole. */
function recover(
  output: string,
  handle: number,
  entries: string,
): { done: Map<string, number>; bytes: number; length: number } {
  const done = new Map<string, number>();
  const { size } = fstatSync(handle);
  let [bytes, length] = [0, 0];
  for (const [entry, key = "", count = "", digest] of entries.matchAll(/(\S{16}) (\d+) (\S{16})\n/gy)) {
    const line = Buffer.alloc(Math.min(+count, size - bytes));
    readSync(handle, line, 0, line.length, bytes);
    const isCutShort =
      line.length < +count && !line.includes(10) && LINE_START.startsWith(line.toString("utf8", 0, LINE_START.length));
    if (isCutShort) return { done, bytes, length };
    if (digestOf(line) !== digest) break;
    done.set(key, (done.get(key) ?? 0) + 1);
    [bytes, length] = [bytes + line.length, length + entry.length];
  }
  return bytes < size ? refuse(output, "this has been changed since the batch wrote it") : { done, bytes, length };
}

export async function openJournal(output: string, model: string, settings: Settings): Promise<Journal> {
  const path = `${output}.progress`;
  const header: Header = { format: "coref-batch", version: VERSION, model, settings };
  await checkWritable(output);
  const existing = statSync(output, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) refuse(output, "a batch can only write to a plain file", "choose another output");
  try {
    let content = existsSync(path) ? readFileSync(path, "latin1") : undefined;
    const earlier = content === undefined ? undefined : readHeader(path, content.slice(0, content.indexOf("\n")));
    if (existing?.size) checkSame(output, earlier ?? refuse(output, "this exists, and no batch wrote it"), header);
    else await writeAtomically(path, (content = `${JSON.stringify(header)}\n`));
    const start = (content ?? "").indexOf("\n") + 1;
    const [lines, entries] = [openSync(output, "a+"), openSync(path, "a")];
    const { done, bytes, length } = recover(output, lines, (content ?? "").slice(start));
    ftruncateSync(lines, bytes);
    ftruncateSync(entries, start + length);
    return {
      claim(key) {
        const count = done.get(key) ?? 0;
        if (count > 1) done.set(key, count - 1);
        return count > 1 || done.delete(key);
      },
      unclaimed: () => [...done.values()].reduce((total, count) => total + count, 0),
      append(results) {
        try {
          writeFileSync(
            entries,
            results.map(({ key, line }) => `${key} ${Buffer.byteLength(line)} ${digestOf(line)}\n`).join(""),
          );
          writeFileSync(lines, results.map(({ line }) => line).join(""));
        } catch (error) {
          throw fileError(error, output);
        }
      },
      close() {
        for (const handle of [entries, lines]) {
          fsyncSync(handle);
          closeSync(handle);
        }
      },
    };
  } catch (error) {
    throw fileError(error, output);
  }
}
