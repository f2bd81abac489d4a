import { availableParallelism } from "node:os";
import type { ModelSource } from "@coref/host";
import { Piscina } from "piscina";
import type { Outcome, Runner, Task } from "./types.js";

/** Runs tasks on a pool of threads, each with a copy of the model's `bytes`. */
export function threadRunner({ model, plugin }: ModelSource, bytes: Uint8Array, jobs = availableParallelism()): Runner {
  const pool = new Piscina<Task, Outcome[]>({
    filename: new URL("./batch-thread.js", import.meta.url).href,
    minThreads: jobs,
    maxThreads: jobs,
    workerData: { source: { model, plugin }, bytes },
  });
  // A crash also rejects the thread's task, and is reported there.
  pool.on("error", () => undefined);
  async function run(task: Task): Promise<readonly Outcome[]> {
    try {
      return await pool.run(task);
    } catch (error) {
      if (task.documents.length === 1) return [{ cause: `its thread crashed (${(error as Error).message})` }];
      // One at a time, so that only the document at fault is lost.
      const outcomes: Outcome[] = [];
      for (const doc of task.documents) outcomes.push(...(await run({ ...task, documents: [doc] })));
      return outcomes;
    }
  }
  return {
    capacity: 8 * jobs,
    start(task) {
      const outcomes = run(task);
      return () => outcomes;
    },
    close: () => pool.destroy(),
  };
}
