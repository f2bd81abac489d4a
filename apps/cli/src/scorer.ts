import { CorefError } from "@coref/core";
import { compareCorpora, REFERENCE_METRICS, type ReferenceMetric, referenceTotals } from "@coref/evaluation";
import { readInputs } from "@coref/files";
import { oneLine } from "@coref/render";
import { Argument, Command } from "commander";
import { warn } from "./messages.js";
import { run } from "./run.js";

async function score(
  metric: ReferenceMetric | "all",
  keyPath: string,
  responsePath: string,
  name: string | undefined,
): Promise<void> {
  const [keys, responses] = await Promise.all([readInputs([keyPath]), readInputs([responsePath])]);
  const titleOf = ({ doc, source }: (typeof keys)[number]): string =>
    source?.format === "conll" ? source.header.replace(/^#\s*begin document ?/, "") : doc.id;
  const chosen =
    name && name !== "none" ? keys.filter((key) => titleOf(key).trim() === name.trim() || key.doc.id === name) : keys;
  if (chosen.length === 0 && name && name !== "none") {
    throw new CorefError(
      "mismatch",
      `the key has no document "${name}"`,
      'write it as in its header, such as "(name); part 000"',
    );
  }
  const others = new Set(keys.filter((key) => !chosen.includes(key)).map(({ doc }) => doc.id));
  const tallies = compareCorpora(
    chosen,
    responses.filter(({ doc }) => !others.has(doc.id)),
    { onWarning: warn },
  ).map(({ tally }) => tally);

  // Without a name, the reference scorer tells of each document before the totals.
  const documents = (one: ReferenceMetric): string[] =>
    name
      ? []
      : chosen.map(
          (key, at) =>
            `${oneLine(titleOf(key))}:\n${referenceTotals(one, tallies.slice(at, at + 1))
              .replace(/^\n.*\n.*\n.*\n+/, "")
              .replace(/^Coreference: /, "")}`,
        );
  const blocks = (metric === "all" ? REFERENCE_METRICS : [metric]).flatMap((one) => [
    metric === "all" ? `\nMETRIC ${one}:\n` : "",
    ...documents(one),
    referenceTotals(one, tallies),
  ]);
  process.stdout.write(`version: 8.01\n${blocks.join("")}`);
}

await run(
  new Command("coref-scorer")
    .description("Score as the CoNLL reference scorer does, with its arguments and its layout.")
    .addArgument(new Argument("<metric>").choices([...REFERENCE_METRICS, "all"]))
    .argument("<key>", "the gold chains")
    .argument("<response>", "the predicted chains")
    .argument("[name]", 'one document to score, or "none" for the totals alone')
    .showHelpAfterError()
    .exitOverride()
    .action(score),
);
