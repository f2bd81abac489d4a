import { stat } from "node:fs/promises";
import { dirname, relative, resolve, sep } from "node:path";
import { CorefError, type Document, isCorefError } from "@coref/core";
import { streamDocuments } from "@coref/corpus";
import { displayName, fileError, filesUnder, STDIN, textOfFile } from "@coref/files";
import type { BatchOptions, Failure } from "./types.js";

export interface Input {
  readonly doc: Document;
  /** How much of the input has been read, from 0 to 1. */
  readonly share: number;
}

async function* inputFiles({
  inputs,
  output,
}: BatchOptions): AsyncGenerator<{ readonly root: string; readonly file: string; readonly size: number }> {
  const own = [resolve(output), resolve(`${output}.progress`)];
  for (const root of inputs) {
    for await (const file of filesUnder(root)) {
      if (!own.includes(resolve(file)))
        yield { root, file, size: (await stat(file).catch(() => undefined))?.size ?? 0 };
    }
  }
}

/** The size of all the input. A path that is wrong stops the batch before anything is written. */
export async function measureInputs(options: BatchOptions): Promise<number> {
  for (const path of options.inputs) {
    if (path !== STDIN) await stat(path).catch((error: unknown) => Promise.reject(fileError(error, path)));
    if (resolve(path) === resolve(options.output))
      throw new CorefError("usage", "this is both an input and the output", "choose another output", { file: path });
  }
  let [files, total] = [0, 0];
  for await (const { size } of inputFiles(options)) [files, total] = [files + 1, total + size];
  if (files === 0)
    throw new CorefError("empty-folder", `there are no files in ${options.inputs.join(", ")}`, "check the path");
  return total;
}

/** Every document that can be read. A text file in a subfolder has that folder in its id. */
export async function* inputsOf(
  options: BatchOptions,
  total: number,
  onFailure: (failure: Failure) => void,
): AsyncGenerator<Input> {
  const onError = ({ at, problem, hint }: CorefError): void =>
    onFailure({ id: `${at?.file}${at?.line ? `:${at.line}` : ""}`, cause: `${problem}; ${hint}` });
  let before = 0;
  for await (const { root, file, size } of inputFiles(options)) {
    let read = 0;
    const counted = async function* (): AsyncGenerator<string> {
      for await (const chunk of textOfFile(file)) yield ((read += chunk.length), chunk);
    };
    const folder = file === root ? "" : relative(root, dirname(file)).replaceAll(sep, "/");
    const reading = { format: options.from, maxSize: options.maxSize, chains: false, file: displayName(file), onError };
    try {
      for await (const { doc, source } of streamDocuments(counted(), reading)) {
        yield {
          doc: folder && source?.format === "text" ? { ...doc, id: `${folder}/${doc.id}` } : doc,
          share: (before + Math.min(read, size)) / (total || 1),
        };
      }
    } catch (error) {
      if (!isCorefError(error)) throw error;
      onError(error);
    }
    before += size;
  }
}
