import type { Document, OnProgress, Resolved } from "@coref/core";
import {
  type AnalyseOptions,
  createPipeline,
  type LoadOptions,
  type Pipeline,
  type ResolveOptions,
} from "@coref/pipeline";
import { rewriteAnalysis, type RewriteOptions, type Rewritten } from "@coref/rewrite";

export interface EnglishOptions extends LoadOptions {
  /** A model file's bytes, in place of the bundled model. */
  readonly model?: Uint8Array;
  /** Told of the bytes that a browser has downloaded. */
  readonly onProgress?: OnProgress;
}

export interface English {
  /** The chains of a text. */
  resolve(input: string | Document, options?: ResolveOptions): Promise<Resolved>;
  /** The text with its pronouns replaced, and the edits. */
  rewrite(input: string | Document, options?: AnalyseOptions & RewriteOptions): Promise<Rewritten>;
  /** A pipeline, whose methods are synchronous. The bundled one is loaded once and shared. */
  load(options?: EnglishOptions): Promise<Pipeline>;
}

/** Node and browsers differ only in how they reach the model. */
export function english(bundledModel: (onProgress?: OnProgress) => Promise<Uint8Array>): English {
  let shared: Promise<Pipeline> | undefined;
  async function load({ model, plugins, onProgress }: EnglishOptions = {}): Promise<Pipeline> {
    if (model) return createPipeline(model, { plugins });
    shared ??= bundledModel(onProgress).then((bytes) => createPipeline(bytes));
    // A failed download may be tried again.
    shared.catch(() => (shared = undefined));
    return shared;
  }
  return {
    load,
    resolve: async (input, options) => (await load()).resolve(input, options),
    rewrite: async (input, options) => rewriteAnalysis((await load()).analyse(input, options), options),
  };
}
