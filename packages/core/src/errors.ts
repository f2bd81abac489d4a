export interface Place {
  readonly file: string;
  /** Counts from 1. */
  readonly line?: number;
}

/** An error as plain data, because structured cloning drops an error's own fields. */
export interface ErrorData {
  readonly code: string;
  readonly problem: string;
  readonly hint: string;
  readonly at?: Place;
}

/** Bad input, as opposed to a bug. Its message is one line with the place, the cause and the remedy. */
export class CorefError extends Error implements ErrorData {
  override readonly name: string = "CorefError";

  constructor(
    readonly code: string,
    readonly problem: string,
    readonly hint: string,
    readonly at?: Place,
  ) {
    const place = at ? `${at.file}${at.line === undefined ? "" : `:${at.line}`}: ` : "";
    super(`${place}${problem}; ${hint}`);
  }

  toJSON(): ErrorData {
    return { code: this.code, problem: this.problem, hint: this.hint, ...(this.at ? { at: this.at } : {}) };
  }
}

/** Unlike `instanceof`, this holds when a program has loaded both the ESM and the CommonJS build. */
export function isCorefError(error: unknown): error is CorefError {
  return error instanceof Error && "code" in error && "problem" in error && "hint" in error;
}
