import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { repoPath } from "./needs.js";

export interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  /** What it has written so far. */
  readonly output: { stdout: string; stderr: string };
  readonly finished: Promise<Finished>;
}

export function start(program: string, args: readonly string[], cwd?: string): Running {
  const child = spawn(program, args, { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (chunk) => (output[name] += chunk));
  return { child, output, finished: once(child, "close").then(([status]) => ({ status, ...output })) };
}

/** Starts the built command line. */
export function startCoref(...args: readonly string[]): Running {
  return start(process.execPath, [repoPath("apps/cli/bin/coref.js"), ...args]);
}

export function coref(...args: readonly string[]): Promise<Finished> {
  const { child, finished } = startCoref(...args);
  child.stdin.end();
  return finished;
}

/** Waits until `look` gives something. The test's own time limit ends a wait that is in vain. */
export async function until<T>(look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (; ; await sleep(15)) {
    const found = await look();
    if (found) return found;
  }
}

/** `coref serve` on a free port of loopback. */
export async function serve(...args: readonly string[]): Promise<Running & { readonly url: string }> {
  const running = startCoref("serve", "--port", "0", ...args);
  return { ...running, url: await until(() => /http:\S+/.exec(running.output.stdout)?.[0]) };
}
