import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, it } from "vitest";

/** A path inside the checkout. */
export function repoPath(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL("../../..", import.meta.url)), ...parts);
}

/** A path inside the folder of corpora and scorer answers that lies beside the checkout. */
export function sharedPath(...parts: readonly string[]): string {
  return join(process.env.COREF_SHARED ?? repoPath("..", "shared"), ...parts);
}

/** The first of these programs on the PATH. */
export function findProgram(...names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** A suite that needs something from outside the checkout. Without it the suite says so and is skipped; CI fails. */
export function describeNeeding(what: string, available: boolean, name: string, suite: () => void): void {
  if (available) {
    describe(name, suite);
  } else if (process.env.CI) {
    it(name, () => {
      throw new Error(`${what} is missing, and in CI a skip is a failure`);
    });
  } else {
    process.stderr.write(`skipped "${name}": it needs ${what}\n`);
    it.skip(`${name} (needs ${what})`);
  }
}

export function describeWithShared(name: string, suite: () => void): void {
  describeNeeding("../shared", existsSync(sharedPath("corpora")), name, suite);
}
