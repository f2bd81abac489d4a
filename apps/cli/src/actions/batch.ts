import { runBatch, startWorker } from "@coref/batch";
import type { InputFlags, ModelFlags, ReportFlags, SystemFlags } from "../flags.js";
import { fail, note, warn } from "../messages.js";
import { withProgress } from "../progress.js";
import { stopSignal } from "../signals.js";

interface BatchFlags extends InputFlags, SystemFlags, ReportFlags {
  readonly output: string;
  readonly jobs?: number;
  readonly queue?: string;
}

export async function batch(inputs: readonly string[], flags: BatchFlags): Promise<void> {
  const { written, skipped, failed } = await withProgress((onProgress) =>
    runBatch({ ...flags, inputs, onProgress, onNotice: warn, onFailure: ({ id, cause }) => fail(`${id}: ${cause}`) }),
  );
  note(`${written} documents resolved, ${skipped} done before, ${failed} failed`);
}

export async function worker(flags: ModelFlags & { readonly queue: string; readonly jobs?: number }): Promise<void> {
  const stopped = stopSignal();
  const running = await startWorker({ ...flags, onNotice: warn });
  note(`Waiting for jobs for model ${running.fingerprint}`);
  await stopped;
  await running.close();
}
