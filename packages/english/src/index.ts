import { readFile } from "node:fs/promises";
import { CorefError } from "@coref/core";
import { english } from "./api.js";

export * from "./shared.js";

/** The bytes of the model that comes with this package. */
export function bundledModel(): Promise<Uint8Array> {
  return readFile(new URL("../assets/english.coref", import.meta.url)).catch((error: NodeJS.ErrnoException) => {
    const hint = "reinstall @coref/english; if you bundle it, mark it as external or pass `model` to load()";
    throw new CorefError("missing-model", `the bundled model cannot be read (${error.code})`, hint);
  });
}

export const { resolve, rewrite, load } = english(bundledModel);
