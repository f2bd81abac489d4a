import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isCorefError } from "@coref/core";
import { writeAtomically } from "@coref/files";
import { Command, Option } from "commander";
import { genresLeftOut } from "./corpora.js";
import { RECIPE, type Step, STEPS } from "./steps.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));

const options = new Command("recipe")
  .description("Rebuild the bundled model from the open corpora.")
  .option("--all-genres", "also train on GUM's five non-commercial genres")
  .option("--seed <number>", "for every step", Number, 1)
  .addOption(
    new Option("--from <step>", "reuse what the last run made before this step").choices(STEPS).default(STEPS[0]),
  )
  .addOption(new Option("--until <step>", "stop after this step").choices(STEPS).default(STEPS.at(-1)))
  .option("--systems <names...>", "train only these supervised systems")
  .option("-o, --output <file>", "where to write the model", join(root, "packages/english/assets/english.coref"))
  .parse()
  .opts<{ allGenres?: boolean; seed: number; systems?: string[]; from: Step; until: Step; output: string }>();

const cache = join(root, ".cache/recipe", `${options.allGenres ? "all" : "open"}-${options.seed}`);
const made = (step: Step): Uint8Array => readFileSync(join(cache, step));

let shown = "";
function onProgress(stage: string, done: number, total: number): void {
  const line = `  ${stage} ${10 * Math.floor((10 * done) / total)}%`;
  if (line !== shown) console.error((shown = line));
}

try {
  mkdirSync(cache, { recursive: true });
  for (const step of STEPS.slice(0, STEPS.indexOf(options.until) + 1)) {
    if (STEPS.indexOf(step) < STEPS.indexOf(options.from) && existsSync(join(cache, step))) continue;
    const start = performance.now();
    const bytes = await RECIPE[step]({
      seed: options.seed,
      systems: options.systems,
      without: genresLeftOut(options.allGenres === true),
      made,
      onProgress,
    });
    await writeAtomically(join(cache, step), bytes);
    console.log(
      `${step}: ${(bytes.length / 1e6).toFixed(1)} MB in ${Math.round((performance.now() - start) / 1000)} s`,
    );
  }
  if (options.until === "supervised") await writeAtomically(options.output, made("supervised"));
} catch (error) {
  if (!isCorefError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
