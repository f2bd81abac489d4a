export { runBatch } from "./run.js";
export type { BatchOptions, BatchSummary, Failure } from "./types.js";
export { type RunningWorker, startWorker, type WorkerOptions } from "./worker.js";
