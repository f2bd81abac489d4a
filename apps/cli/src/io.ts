import { once } from "node:events";
import { CorefError, isCorefError } from "@coref/core";
import { type CorpusDocument, readDocuments } from "@coref/corpus";
import { documentsOfFile, filesUnder, STDIN, writeAtomically } from "@coref/files";
import { forTerminal } from "@coref/render";
import type { InputFlags, OutputFlags } from "./flags.js";
import { fail, usageError } from "./messages.js";

/** The documents of a command. Among several files, a bad one is reported and the rest are still read. */
export async function* inputDocuments(
  inputs: readonly string[],
  { from, maxSize, text }: InputFlags,
  chains: boolean,
): AsyncGenerator<CorpusDocument> {
  if (text !== undefined && inputs.length > 0) throw usageError("both --text and a file are given", "give one of them");
  if (text !== undefined) return yield* readDocuments(text, { format: from ?? "text", file: "text", maxSize, chains });
  if (inputs.length === 0 && process.stdin.isTTY)
    throw usageError("there is no input", 'give a file, a folder, --text "…", or "-" to type it');
  let read = 0;
  for (const input of inputs.length > 0 ? inputs : [STDIN]) {
    let found = 0;
    for await (const file of filesUnder(input)) {
      found++;
      try {
        yield* documentsOfFile(file, { format: from, maxSize, chains });
        read++;
      } catch (error) {
        if (!isCorefError(error) || (file === input && inputs.length <= 1)) throw withFlagHint(error);
        fail((withFlagHint(error) as Error).message);
      }
    }
    if (found === 0)
      throw new CorefError("empty-folder", "this folder holds no files", "check the path", { file: input });
  }
  if (read === 0) throw new CorefError("no-input", "none of the inputs could be read", "see the causes above");
}

function withFlagHint(error: unknown): unknown {
  return isCorefError(error) && error.code === "too-large"
    ? new CorefError(error.code, error.problem, "split it, or raise --max-size", error.at)
    : error;
}

export async function allDocuments(
  inputs: readonly string[],
  flags: InputFlags,
  chains: boolean,
): Promise<CorpusDocument[]> {
  const documents: CorpusDocument[] = [];
  for await (const document of inputDocuments(inputs, flags, chains)) documents.push(document);
  if (process.exitCode) throw new CorefError("bad-input", "some inputs could not be read", "mend or remove them");
  return documents;
}

export function isTerminal({ output }: OutputFlags): boolean {
  return (!output || output === "-") && process.stdout.isTTY === true;
}

/** Writes to the file or to standard output. A terminal is never sent the text's own control characters. */
export async function emit(
  flags: OutputFlags,
  parts: AsyncIterable<string> | string,
  { escaped = false } = {},
): Promise<void> {
  if (flags.output && flags.output !== "-") {
    process.once("SIGINT", () => process.exit(130));
    return writeAtomically(flags.output, parts);
  }
  for await (const part of typeof parts === "string" ? [parts] : parts) {
    if (!process.stdout.write(isTerminal(flags) && !escaped ? forTerminal(part) : part))
      await once(process.stdout, "drain");
  }
}
