import { createRandom } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import { bundledModel } from "@coref/english";
import { addTallies, summarise, type Tally } from "@coref/metrics";
import { createPipeline, PAPER_AGENT, train } from "@coref/pipeline";
import { Command } from "commander";
import { prunedShare } from "./pruning.js";
import { markdownTable, percent, talliesOf } from "./shared.js";

const { seeds, split } = new Command("tables:clark-manning")
  .description("Tables 1 and 2 of Clark and Manning (2015), on OntoGUM dev with gold syntax.")
  .option("--seeds <number>", "how many to average", Number, 3)
  .option("--split", "stack on an 80/20 split, as the paper does, in place of three folds")
  .parse()
  .opts<{ seeds: number; split?: boolean }>();

const agents = {
  "classification-ec": { ...PAPER_AGENT, columns: ["classification"], orderBy: [0] },
  "ranking-ec": { ...PAPER_AGENT, columns: ["ranking"], orderBy: [0] },
  agreement: { ...PAPER_AGENT, agreement: true },
  "less-pruning": { ...PAPER_AGENT, prune: PAPER_AGENT.prune / 2 },
};

/** A row's title, its system, the best-first system that it is held against, and the paper's CoNLL F1 on OntoNotes. */
const ROWS = [
  ["Classification, best-first", "classification", "", "62.55"],
  ["Ranking, best-first", "ranking", "", "62.97"],
  ["Classification, entity-centric", "classification-ec", "classification", "63.65"],
  ["Ranking, entity-centric", "ranking-ec", "ranking", "63.61"],
  ["Both, entity-centric", "clark-manning", "ranking", "64.08"],
  ["Both, with agreement features", "agreement", "ranking", "64.05"],
  ["Both, pruned at half the threshold", "less-pruning", "ranking", ""],
] as const;

const [base, dev] = [await bundledModel(), loadSplit("ontogum", "dev")];
const documents = loadSplit("ontogum", "train").map((document) => ({ ...document, views: ["as-given" as const] }));
const notes: string[] = [];
const runs = Array.from({ length: seeds }, (_, seed) => {
  const start = performance.now();
  const onHitRates = (system: string, rates: Readonly<Record<string, number>>): void => {
    if (system === "clark-manning" && seed === 0)
      notes.push(
        `Memo hits: ${Object.entries(rates)
          .map(([table, rate]) => `${table} ${percent(rate)}%`)
          .join(", ")}.`,
      );
  };
  const model = train({
    base,
    documents,
    agents,
    systems: ROWS.map(([, system]) => system),
    seed: seed + 1,
    stacking: split ? "split" : 3,
    onHitRates,
  });
  if (seed === 0)
    notes.push(
      prunedShare(model, dev),
      `Training every row for one seed took ${Math.round((performance.now() - start) / 1000)} s.`,
    );
  const pipeline = createPipeline(model);
  return new Map(ROWS.map(([, system]) => [system as string, talliesOf(pipeline, dev, "given", { system })]));
});

/** Each document's counts over all the seeds. */
const pooled = (system: string): Tally[] =>
  dev.map((_, at) => addTallies(runs.flatMap((run) => run.get(system)?.[at] ?? [])));

function gain(system: string, baseline: string): string {
  const [ours, theirs, random] = [pooled(system), pooled(baseline), createRandom(1)];
  const difference = (picks: readonly number[]): number =>
    summarise(picks.flatMap((at) => ours[at] ?? [])).conll - summarise(picks.flatMap((at) => theirs[at] ?? [])).conll;
  const draws = Float64Array.from({ length: 2000 }, () =>
    difference(dev.map(() => Math.floor(random() * dev.length))),
  ).sort();
  return `${percent(difference([...dev.keys()]))} (${percent(draws[50]!)} to ${percent(draws[1949]!)})`;
}

const rows = ROWS.map(([title, system, baseline, paper]) => {
  const { muc, bcub, ceafe, conll } = summarise(pooled(system));
  return [title, ...[muc.f1, bcub.f1, ceafe.f1, conll].map(percent), baseline && gain(system, baseline), paper];
});
console.log(markdownTable([["", "MUC", "B³", "CEAF-e", "CoNLL", "Gain over best-first (95%)", "Paper"], ...rows]));
console.log(notes.join("\n"));
