import { CorefError } from "@coref/core";
import { oneLine } from "@coref/render";

export function note(message: string): void {
  process.stderr.write(`${oneLine(message)}\n`);
}

export function warn(message: string): void {
  note(`coref: warning: ${message}`);
}

/** Reports a failure and sets the exit status. The work may go on. */
export function fail(message: string, status = 1): void {
  note(`coref: ${message}`);
  process.exitCode = status;
}

export function usageError(problem: string, hint: string): CorefError {
  return new CorefError("usage", problem, hint);
}
