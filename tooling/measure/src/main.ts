import { modelBytes } from "@coref/host";
import { createPipeline } from "@coref/pipeline";
import { textTable } from "@coref/render";
import { Argument, Command } from "commander";
import { measureGenres, measureSystems, measureUnseenGenres } from "./genres.js";
import { measureCalibration, measureRewrite } from "./links.js";
import { measureNovel } from "./novel.js";
import { measureSyntax } from "./syntax.js";

const NAMES = ["syntax", "systems", "genres", "unseen-genres", "calibration", "rewrite", "novel"] as const;

await new Command("measure")
  .description("The figures in the docs that `coref evaluate` does not give.")
  .addArgument(new Argument("<names...>").choices(NAMES))
  .option("--model <file>", "in place of the bundled model")
  .option("--plot <file>", "where calibration draws its SVG")
  .action(async (names: (typeof NAMES)[number][], { model, plot }: { model?: string; plot?: string }) => {
    const bytes = await modelBytes(model);
    const pipeline = createPipeline(bytes);
    const measures = {
      syntax: () => measureSyntax(pipeline),
      systems: () => measureSystems(pipeline),
      genres: () => measureGenres(pipeline),
      "unseen-genres": () => measureUnseenGenres(bytes),
      calibration: () => measureCalibration(pipeline, plot),
      rewrite: () => measureRewrite(pipeline),
      novel: () => measureNovel(pipeline),
    } satisfies Record<string, () => string[][]>;
    for (const name of names) console.log(`${name}\n${textTable(measures[name]())}`);
  })
  .parseAsync();
