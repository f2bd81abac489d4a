import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onOneCore, peakMemoryOf } from "./machine.js";

/** UTF-16 offsets, end exclusive. */
export type Chains = readonly (readonly (readonly [number, number])[])[];

/**
 * The protocol: a contender reads one text a line, as base64 of UTF-8, and answers each with this, as a line of JSON.
 */
export interface Answer {
  /** Seconds of CPU that the process has used so far, on all of its threads. */
  readonly cpu: number;
  readonly chains?: Chains;
}

export interface Workload {
  readonly warmUp: readonly string[];
  readonly timed: readonly string[];
}

export interface Outcome {
  /** CPU-seconds from the start of the process to its answer for one sentence. */
  readonly coldStart: number;
  /** CPU-seconds for the timed texts. */
  readonly seconds: number;
  readonly peakBytes: number | undefined;
  /** For each timed text; empty for a program that does no coreference. */
  readonly chains: readonly Chains[];
}

export const SENTENCE = "Ada left because she was tired.";
const WARM_UP_SECONDS = 20;
const LOG_TAIL = 2000;
const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1", BLIS_NUM_THREADS: "1" };

export async function runContender(command: readonly string[], { warmUp, timed }: Workload): Promise<Outcome> {
  const [program = "", ...args] = onOneCore(command);
  const child = spawn(program, args, { env: { ...process.env, ...ONE_THREAD } });
  await once(child, "spawn");
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + String(chunk)).slice(-LOG_TAIL)));
  child.stdin.on("error", () => undefined); // An early exit is reported below, with the log.
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function ask(text: string): Promise<Answer> {
    child.stdin.write(`${Buffer.from(text).toString("base64")}\n`);
    const line = await lines.next();
    if (line.done) throw new Error(`it stopped early:\n${log}`);
    return JSON.parse(line.value) as Answer;
  }

  try {
    const coldStart = (await ask(SENTENCE)).cpu;
    let warm = coldStart;
    for (const text of warmUp) if (warm - coldStart < WARM_UP_SECONDS) warm = (await ask(text)).cpu;
    const answers: Answer[] = [];
    for (const text of timed) answers.push(await ask(text));
    return {
      coldStart,
      seconds: (answers.at(-1)?.cpu ?? warm) - warm,
      peakBytes: peakMemoryOf(child.pid),
      chains: answers.flatMap(({ chains }) => (chains ? [chains] : [])),
    };
  } finally {
    child.kill();
  }
}
