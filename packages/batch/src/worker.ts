import { availableParallelism } from "node:os";
import { fingerprintOf, modelBytes, type ModelSource, openPipeline } from "@coref/host";
import { threadRunner } from "./threads.js";
import type { Outcome, Task } from "./types.js";

export interface WorkerOptions extends ModelSource {
  readonly queue: string;
  readonly jobs?: number;
  readonly onNotice?: (message: string) => void;
}

export interface RunningWorker {
  /** Of the model whose jobs it takes. */
  readonly fingerprint: string;
  /** Finishes the jobs in hand, and stops. */
  close(): Promise<void>;
}

/** A killed worker's jobs go to another after about this long. The work is on threads, so a live one always renews in time. */
const LOCK_MS = 8000;

/** Takes a batch's jobs from Redis. Documents travel with the jobs, so it needs no shared disk. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const [{ Worker }, { connect, queueName, WORKER_NAME }] = await Promise.all([import("bullmq"), import("./redis.js")]);
  const { jobs = availableParallelism() } = options;
  const bytes = await modelBytes(options.model);
  await openPipeline(options, bytes);
  const fingerprint = await fingerprintOf(bytes);
  const redis = await connect(options.queue, options.onNotice, WORKER_NAME + fingerprint);
  const threads = threadRunner(options, bytes, jobs);
  const worker = new Worker<Task, readonly Outcome[]>(
    queueName(fingerprint),
    async ({ data }) => {
      if (data.model !== fingerprint)
        throw new Error(`the worker refused it: it has model ${fingerprint}, not ${data.model}`);
      return threads.start(data)();
    },
    {
      connection: redis,
      concurrency: jobs + 1,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      maxStalledCount: 3,
      runRetryDelay: 500,
    },
  );
  // The connection tells of outages, and a job whose result is lost is done again.
  worker.on("error", () => undefined);
  return {
    fingerprint,
    async close() {
      await worker.close(redis.status !== "ready");
      redis.disconnect();
      await threads.close();
    },
  };
}
