import { isCorefError } from "@coref/core";
import { type Command, CommanderError } from "commander";
import { fail } from "./messages.js";

const USAGE_ERRORS = ["usage", "unknown-system", "unknown-name", "bad-option"];

/** Exits with 0 for success, 1 for bad input and 2 for bad usage. Only a bug shows a stack. */
export async function run(program: Command): Promise<void> {
  // A reader such as `head` may stop early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(`the output cannot be written (${error.code}); check where it goes`);
    process.exit();
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (isCorefError(error)) fail(error.message, USAGE_ERRORS.includes(error.code) ? 2 : 1);
    else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else throw error;
  }
}
