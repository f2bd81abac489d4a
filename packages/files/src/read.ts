import { createReadStream } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { type CorpusDocument, gunzipped, type ReadOptions, streamDocuments } from "@coref/corpus";
import { decodeText } from "./decode.js";
import { fileError } from "./errors.js";

export const STDIN = "-";

/** The files at or under a path, in an order that is the same everywhere. Hidden ones in folders are left out. */
export async function* filesUnder(path: string, above: readonly string[] = []): AsyncGenerator<string> {
  // A path that cannot be examined is passed on, and reading it tells why.
  const isFolder = path !== STDIN && (await stat(path).catch(() => undefined))?.isDirectory();
  if (!isFolder) return yield path;
  const real = await realpath(path);
  const entries = above.includes(real)
    ? []
    : await readdir(path, { withFileTypes: true }).catch((error: unknown) => Promise.reject(fileError(error, path)));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile()) yield join(path, entry.name);
    else if (entry.isDirectory() || entry.isSymbolicLink()) yield* filesUnder(join(path, entry.name), [...above, real]);
  }
}

export function displayName(path: string): string {
  return path === STDIN ? "stdin" : path;
}

/** A file's text in chunks, unzipped and decoded. */
export async function* textOfFile(path: string): AsyncGenerator<string> {
  const file = displayName(path);
  try {
    yield* decodeText(gunzipped(path === STDIN ? process.stdin : createReadStream(path), file), file);
  } catch (error) {
    throw fileError(error, file);
  }
}

export function documentsOfFile(path: string, options: Omit<ReadOptions, "file"> = {}): AsyncGenerator<CorpusDocument> {
  return streamDocuments(textOfFile(path), { ...options, file: displayName(path) });
}

/** Every document in some files and folders. */
export async function readInputs(
  paths: readonly string[],
  options: Omit<ReadOptions, "file"> = {},
): Promise<CorpusDocument[]> {
  const documents: CorpusDocument[] = [];
  for (const path of paths) {
    for await (const file of filesUnder(path))
      for await (const document of documentsOfFile(file, options)) documents.push(document);
  }
  return documents;
}

export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error: unknown) => Promise.reject(fileError(error, path)));
}
