import { type ModelSource, openPipeline } from "@coref/host";
import type { Pipeline } from "@coref/pipeline";
import { jsonLine } from "@coref/render";
import { workerData } from "piscina";
import type { Outcome, Task } from "./types.js";

let opened: Promise<Pipeline> | undefined;

export default async function resolveAll({ settings, documents }: Task): Promise<Outcome[]> {
  const { source, bytes } = workerData as { source: ModelSource; bytes: Uint8Array };
  const pipeline = await (opened ??= openPipeline(source, bytes));
  return documents.map((doc) => {
    try {
      return { line: jsonLine(pipeline.resolve(doc, settings)) };
    } catch (error) {
      return { cause: error instanceof Error ? error.message : String(error) };
    }
  });
}
