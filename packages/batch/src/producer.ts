import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CorefError } from "@coref/core";
import { Queue } from "bullmq";
import { connect, queueName, safeUrl, WORKER_NAME } from "./redis.js";
import type { BatchOptions, Outcome, Runner, Task } from "./types.js";

const POLL_MS = 40;
const LOOK_FOR_WORKERS_MS = 3000;
/** How long it waits for Redis to come back, and for the right workers when only wrong ones are there. */
const OUTAGE_MS = 60_000;
const WRONG_WORKERS_MS = 10_000;
/** Results that a killed producer never collected are dropped after this many seconds. */
const KEPT = { age: 86_400 };

/** Hands tasks to workers through BullMQ. It polls for results, because events are lost when Redis restarts. */
export async function queueRunner(
  url: string,
  model: string,
  { jobs = 16, output, onNotice }: BatchOptions,
): Promise<Runner> {
  const redis = await connect(url, onNotice);
  const queue = new Queue<Task, Outcome[]>(queueName(model), {
    connection: redis,
    streams: { events: { maxLen: 10 } },
  });
  queue.on("error", () => undefined);

  /** Repeats a step through an outage. */
  async function patiently<T>(step: () => Promise<T>): Promise<T> {
    const outage = new AbortController();
    let cause = "it does not answer";
    const tries = async (): Promise<T> => {
      for (; ; await sleep(500, undefined, outage)) {
        try {
          return await step();
        } catch (error) {
          cause = (error as Error).message;
        }
      }
    };
    const givenUp = sleep(OUTAGE_MS, undefined, outage).then(() => {
      throw new CorefError(
        "no-redis",
        `Redis at ${safeUrl(url)} has failed for a minute (${cause})`,
        "mend it, and run this again to resume",
      );
    });
    return Promise.race([tries(), givenUp]).finally(() => outage.abort());
  }

  let [looked, wrongSince, told] = [Date.now(), Infinity, false];
  async function checkWorkers(): Promise<void> {
    if (Date.now() - looked < LOOK_FOR_WORKERS_MS) return;
    // Some hosted servers forbid this command.
    const clients = await patiently(() => redis.client("LIST").then(String, () => `name=${WORKER_NAME}${model}`));
    const models = Array.from(clients.matchAll(new RegExp(`name=${WORKER_NAME}(\\w+)`, "g")), ([, found]) => found);
    looked = Date.now();
    wrongSince = models.length > 0 && !models.includes(model) ? Math.min(wrongSince, looked) : Infinity;
    if (looked - wrongSince > WRONG_WORKERS_MS) {
      throw new CorefError(
        "other-model",
        `the workers refuse these jobs: they have a different model (${models[0]}, not ${model})`,
        "give them the same --model",
      );
    }
    if (!models.includes(model) && !told)
      onNotice?.(`no worker has model ${model} yet; start one with \`coref worker --queue\``);
    told = !models.includes(model);
  }

  return {
    capacity: 8 * jobs,
    start(task) {
      // The same task has the same id, so a resumed batch picks up the jobs that it left behind.
      const jobId = `t${createHash("sha256").update(resolve(output)).update(JSON.stringify(task)).digest("hex").slice(0, 32)}`;
      const add = (): Promise<unknown> =>
        patiently(() => queue.add("resolve", task, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT }));
      const added = add();
      added.catch(() => undefined);
      return async () => {
        await added;
        for (; ; await sleep(POLL_MS)) {
          const state = await patiently(() => queue.getJobState(jobId));
          const job =
            state === "completed" || state === "failed" ? await patiently(() => queue.getJob(jobId)) : undefined;
          if (job) await patiently(() => queue.remove(jobId));
          if (job)
            return job.returnvalue ?? task.documents.map(() => ({ cause: job.failedReason ?? "its job failed" }));
          await (state === "unknown" ? add() : checkWorkers());
        }
      };
    },
    async close() {
      if (redis.status === "ready") await queue.close();
      redis.disconnect();
    },
  };
}
