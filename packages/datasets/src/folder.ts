import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { CorefError } from "@coref/core";

/** Where corpora are kept: `COREF_DATA`, or else `coref` in the user's cache folder. */
export function dataFolder(): string {
  return process.env.COREF_DATA || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "coref");
}

export function readData(
  folder: string,
  dataset: string,
  path: string,
): { readonly file: string; readonly text: string } {
  const file = join(folder, dataset, path);
  try {
    return { file, text: readFileSync(file, "utf8") };
  } catch (error) {
    const hint = `run "coref data fetch ${dataset}", or set COREF_DATA to the folder that holds "${dataset}"`;
    throw new CorefError(
      "missing-corpus",
      `this corpus file cannot be read (${(error as NodeJS.ErrnoException).code})`,
      hint,
      { file },
    );
  }
}
