import { CorefError, type OnProgress } from "@coref/core";
import { english } from "./api.js";

export * from "./shared.js";

/** Downloads the model that comes with this package. Bundlers recognise this form of URL, and copy the file. */
export async function bundledModel(onProgress?: OnProgress): Promise<Uint8Array> {
  const url = new URL("../assets/english.coref", import.meta.url);
  const failed = (cause: string): never => {
    throw new CorefError(
      "missing-model",
      `${url.pathname} could not be downloaded (${cause})`,
      "serve that file, or pass `model` to load()",
    );
  };
  const response = await fetch(url).catch((error: Error) => failed(error.message));
  if (!response.ok || !response.body) return failed(`status ${response.status}`);
  const total = Number(response.headers.get("content-length"));
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      done += chunk.length;
      onProgress?.("model", done, Math.max(done, total));
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(
    await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch((error: Error) => failed(error.message)),
  );
}

export const { resolve, rewrite, load } = english(bundledModel);
