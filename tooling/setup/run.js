// Runs a TypeScript tool against the packages' source: node tooling/setup/run.js FILE.ts ARGUMENTS…
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, install, root } from "./ready.js";

const [file, ...args] = process.argv.slice(2);
// The benchmarks time the built command line.
if (file.includes("/bench/") || file.includes("/install-check/")) build({ everything: true });
else install();
const beside = join(root, "../shared/corpora");
const env = { ...(existsSync(beside) && { COREF_DATA: beside }), ...process.env };
process.exitCode =
  spawnSync(process.execPath, ["--import", "tsx", file, ...args], { cwd: root, env, stdio: "inherit" }).status ?? 1;
