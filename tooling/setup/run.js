// Runs a TypeScript tool against the packages' source: node tooling/setup/run.js FILE.ts ARGUMENTS…
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, install, root } from "./ready.js";

const [file, ...args] = process.argv.slice(2);
// The benchmarks time the built command line.
if (file.includes("/bench/")) build({ everything: false });
else install();

/** Each module keeps its own place, so that it finds the files beside it. */
const ownUrl = ({ path }) => ({
  loader: "ts",
  contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
});

// A bundle, because TypeScript loaders name every closure as it is made, which slows training badly.
const outfile = join(root, ".cache", `tool-${process.pid}.mjs`);
const esbuild = await import("esbuild");
await esbuild.build({
  absWorkingDir: root,
  entryPoints: [file],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  tsconfig: "tsconfig.json",
  external: ["esbuild"],
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  plugins: [{ name: "own-url", setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, ownUrl) }],
});
await esbuild.stop();
const beside = join(root, "../shared/corpora");
const env = { ...(existsSync(beside) && { COREF_DATA: beside }), ...process.env };
process.exitCode = spawnSync(process.execPath, [outfile, ...args], { cwd: root, env, stdio: "inherit" }).status ?? 1;
rmSync(outfile);
