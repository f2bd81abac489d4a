import { type ModelSource, openPipeline } from "@coref/host";
import type { Pipeline } from "@coref/pipeline";
import { workerData } from "piscina";
import { answer, type Answer, type Job } from "./work.js";

let opened: Promise<Pipeline> | undefined;

export default async function handle(job: Job): Promise<Answer> {
  const { source, bytes } = workerData as { source: ModelSource; bytes: Uint8Array };
  return answer(job, await (opened ??= openPipeline(source, bytes)));
}
