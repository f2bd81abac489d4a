import { join } from "node:path";
import { offsetsOf } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import { scoreCorpus } from "@coref/metrics";
import { textTable } from "@coref/render";
import { Command, Option } from "commander";
import { buildSync } from "esbuild";
import { type Outcome, runContender } from "./contender.js";
import { describeMachine } from "./machine.js";
import { ROOT } from "./paths.js";
import { PEER_PROGRAMS, type PeerName, runPeer, savedOutcome } from "./peers.js";
import { timeByStage } from "./stages.js";

const names = Object.keys(PEER_PROGRAMS) as PeerName[];
const { peers, reuse, stages } = new Command("bench")
  .description("Time coref and its peers on the raw text of OntoGUM dev, on one core each.")
  .addOption(new Option("--peers [names...]", "which peers to run; with no names, none").choices(names).default(names))
  .option("--reuse", "take a peer's last result, where there is one")
  .option("--stages", "time our stages and systems instead")
  .parse()
  .opts<{ peers: PeerName[] | true; reuse?: boolean; stages?: boolean }>();

const dev = loadSplit("ontogum", "dev");
const words = dev.reduce((total, { doc }) => total + doc.tokens.length, 0);
const workload = {
  warmUp: loadSplit("ontogum", "train").map(({ doc }) => doc.text),
  timed: dev.map(({ doc }) => doc.text),
};

function conll({ chains: found }: Outcome): string {
  const documents = dev.map(({ doc, chains }, at) => ({
    key: chains.map((chain) =>
      chain.map((span) => offsetsOf(doc, span)).map(({ start, end }) => [start, end] as const),
    ),
    response: found[at] ?? [],
  }));
  return found.length > 0 ? (100 * scoreCorpus(documents, { singletons: false }).conll).toFixed(1) : "";
}

async function compare(): Promise<string[][]> {
  // Built beside the model, and without the TypeScript loader, which would count towards the cold start.
  const outfile = join(ROOT, "packages/english/.cache/coref-peer.mjs");
  buildSync({
    entryPoints: [join(ROOT, "tooling/bench/src/coref-peer.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    tsconfig: join(ROOT, "tsconfig.json"),
  });
  const ours = await runContender([process.execPath, outfile], workload);
  const row = (title: string, outcome: Outcome): string[] => [
    title,
    Math.round(words / outcome.seconds).toLocaleString("en"),
    (outcome.seconds / ours.seconds).toFixed(1),
    outcome.coldStart.toFixed(2),
    `${Math.round((outcome.peakBytes ?? NaN) / 1e6)}`,
    conll(outcome),
  ];
  const rows = [["", "Words/CPU-s", "Times ours", "Cold start, s", "Peak MB", "CoNLL F1"], row("coref", ours)];
  for (const name of peers === true ? [] : peers) {
    const { title } = PEER_PROGRAMS[name];
    try {
      rows.push(row(title, (reuse && savedOutcome(name, workload)) || (await runPeer(name, workload))));
    } catch (error) {
      console.error(`${title} is left out: ${(error as Error).message}`);
    }
  }
  return rows;
}

console.log(`${words} words; ${describeMachine()}\n`);
const byStage = async (): Promise<string[][]> => [
  ["", "µs a word"],
  ...(await timeByStage(workload.timed, words)).map(([stage, time]) => [stage, time.toFixed(1)]),
];
console.log(textTable(await (stages ? byStage() : compare())));
