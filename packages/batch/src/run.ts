import { fingerprintOf, modelBytes, openPipeline } from "@coref/host";
import { type Input, inputsOf, measureInputs } from "./inputs.js";
import { type Journal, keyOf, openJournal } from "./journal.js";
import { lockOutput } from "./lock.js";
import { threadRunner } from "./threads.js";
import type { BatchOptions, BatchSummary, Failure, Outcome, Runner, Task } from "./types.js";

/** A task is closed at so many characters or documents. Small documents share one, to save on messages. */
const TASK_CHARACTERS = 16_000;
const TASK_DOCUMENTS = 64;
/** No more text than this is read ahead of the output, unless the threads would idle. */
const CHARACTERS_AHEAD = 20_000_000;

/** Resolves many documents into one file of JSON lines, in the order of the input. Run it again to resume. */
export async function runBatch(options: BatchOptions): Promise<BatchSummary> {
  const { output, queue, jobs, seed = 1, singletons = false, offsets = "utf16" } = options;
  const bytes = await modelBytes(options.model);
  const { systems } = await openPipeline(options, bytes);
  const [model, total] = [await fingerprintOf(bytes), await measureInputs(options)];
  const settings = { system: options.system ?? systems[0] ?? "", seed, singletons, offsets };
  const unlock = await lockOutput(output);
  let [runner, journal]: [Runner?, Journal?] = [];
  try {
    runner = queue
      ? await (await import("./producer.js")).queueRunner(queue, model, options)
      : threadRunner(options, bytes, jobs);
    journal = await openJournal(output, model, settings);
    return await pump(options, total, { model, settings }, runner, journal);
  } finally {
    journal?.close();
    await runner?.close();
    unlock();
  }
}

interface Keyed extends Input {
  readonly key: string;
}

async function pump(
  options: BatchOptions,
  total: number,
  common: Omit<Task, "documents">,
  runner: Runner,
  journal: Journal,
): Promise<BatchSummary> {
  const summary = { written: 0, skipped: 0, failed: 0 };
  const onFailure = (failure: Failure): void => {
    summary.failed++;
    options.onFailure?.(failure);
  };
  const started: { readonly inputs: readonly Keyed[]; readonly size: number; wait(): Promise<readonly Outcome[]> }[] =
    [];
  let [inputs, size, ahead] = [[] as Keyed[], 0, 0];
  const start = (): void => {
    if (inputs.length > 0)
      started.push({ inputs, size, wait: runner.start({ ...common, documents: inputs.map(({ doc }) => doc) }) });
    [inputs, size, ahead] = [[], 0, ahead + size];
  };
  const finishOldest = async (): Promise<void> => {
    const task = started.shift();
    if (!task) return;
    const outcomes = await task.wait();
    const results = task.inputs.flatMap(({ key, doc }, at) => {
      const outcome = outcomes[at] ?? { cause: "it got no result" };
      if ("cause" in outcome) onFailure({ id: doc.id, cause: outcome.cause });
      return "line" in outcome ? [{ key, line: outcome.line }] : [];
    });
    journal.append(results);
    summary.written += results.length;
    ahead -= task.size;
    // The total is estimated from how much of the input those documents took up.
    const done = summary.written + summary.skipped + summary.failed;
    options.onProgress?.("documents", done, Math.round(done / (task.inputs.at(-1)?.share || 1)));
  };

  for await (const input of inputsOf(options, total, onFailure)) {
    const key = keyOf(input.doc);
    if (journal.claim(key)) {
      summary.skipped++;
      continue;
    }
    inputs.push({ ...input, key });
    size += input.doc.text.length;
    if (size >= TASK_CHARACTERS || inputs.length >= TASK_DOCUMENTS) start();
    while (started.length >= runner.capacity || (ahead > CHARACTERS_AHEAD && started.length > runner.capacity / 8))
      await finishOldest();
  }
  start();
  while (started.length > 0) await finishOldest();
  const stale = journal.unclaimed();
  if (stale > 0)
    options.onNotice?.(
      `${stale} documents in ${options.output} are no longer in the input, or have changed; their old lines are kept`,
    );
  return summary;
}
