import type { Document, OnProgress } from "@coref/core";
import type { Format } from "@coref/corpus";
import type { ModelSource } from "@coref/host";
import type { ResolveOptions } from "@coref/pipeline";

export type Settings = Required<Pick<ResolveOptions, "system" | "seed" | "singletons" | "offsets">>;

/** Some documents that travel together. */
export interface Task {
  /** The fingerprint of the model that must do it. */
  readonly model: string;
  readonly settings: Settings;
  readonly documents: readonly Document[];
}

/** A document's line of JSON, or why it has none. */
export type Outcome = { readonly line: string } | { readonly cause: string };

export interface Runner {
  /** How many tasks may be under way at once. */
  readonly capacity: number;
  /** Starts a task, and gives a function that waits for it. Tasks are waited for in the order in which they started. */
  start(task: Task): () => Promise<readonly Outcome[]>;
  close(): Promise<void>;
}

export interface Failure {
  /** The document's id, or the place of a record that could not be read. */
  readonly id: string;
  readonly cause: string;
}

export interface BatchOptions extends ModelSource, Partial<Settings> {
  readonly inputs: readonly string[];
  readonly output: string;
  readonly from?: Format;
  readonly maxSize?: number;
  /** Threads; one for each core by default. */
  readonly jobs?: number;
  /** A Redis URL, to have workers do the work. */
  readonly queue?: string;
  readonly onProgress?: OnProgress;
  readonly onFailure?: (failure: Failure) => void;
  readonly onNotice?: (message: string) => void;
}

export interface BatchSummary {
  readonly written: number;
  /** Found in the output from an earlier run. */
  readonly skipped: number;
  readonly failed: number;
}
