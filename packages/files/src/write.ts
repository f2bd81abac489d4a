import { rmSync } from "node:fs";
import { access, constants, open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { CorefError } from "@coref/core";
import { fileError } from "./errors.js";

type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** Fails now if writing would fail later, before any long work is spent. */
export async function checkWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory())
    throw new CorefError("file", "this is a folder", "give the path of a file", { file: path });
  const place = existing ? path : dirname(path);
  await access(place, constants.W_OK).catch((error: unknown) => Promise.reject(fileError(error, place)));
}

let count = 0;

/** The file appears whole or not at all, and an older one stays until then. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  await checkWritable(path);
  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe cannot be replaced.
  if (existing && !existing.isFile())
    return writeFile(path, content).catch((error: unknown) => Promise.reject(fileError(error, path)));
  const target = existing ? await realpath(path) : path;
  const partial = join(dirname(target), `.${basename(target).slice(0, 100)}.${process.pid}-${count++}.partial`);
  const clean = (): void => rmSync(partial, { force: true });
  process.once("exit", clean);
  try {
    const handle = await open(partial, "wx", existing?.mode);
    try {
      await writeFile(handle, content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(partial, target);
  } catch (error) {
    clean();
    throw fileError(error, path);
  } finally {
    process.off("exit", clean);
  }
}
