import { CorefError, isCorefError } from "@coref/core";
import { bundledModel } from "@coref/english";
import { readBytes } from "@coref/files";
import { createPipeline, type Pipeline } from "@coref/pipeline";
import { loadPlugins } from "./plugins.js";

/** A model by its paths, which is plain data that a thread can be sent. */
export interface ModelSource {
  /** The bundled model by default. */
  readonly model?: string | undefined;
  readonly plugin?: readonly string[] | undefined;
}

export function modelBytes(path?: string): Promise<Uint8Array> {
  return path ? readBytes(path) : bundledModel();
}

/** Tells one model from another. */
export async function fingerprintOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)).toString("hex", 0, 8);
}

/** Opens a model, from `bytes` if they are already read, and checks that it has `system`. */
export async function openPipeline(
  { model, plugin, system }: ModelSource & { readonly system?: string },
  bytes?: Uint8Array,
): Promise<Pipeline> {
  const plugins = await loadPlugins(plugin);
  let pipeline: Pipeline;
  try {
    pipeline = createPipeline(bytes ?? (await modelBytes(model)), { plugins });
  } catch (error) {
    throw isCorefError(error) && model && !error.at
      ? new CorefError(error.code, error.problem, error.hint, { file: model })
      : error;
  }
  if (system === undefined || pipeline.systems.includes(system)) return pipeline;
  throw new CorefError(
    "unknown-system",
    `the model has no system "${system}"`,
    `use one of ${pipeline.systems.join(", ")}`,
  );
}
