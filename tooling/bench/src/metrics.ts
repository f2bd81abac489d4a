import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@coref/core";
import { dataFolder } from "@coref/datasets";
import { textTable } from "@coref/render";
import { describeMachine } from "./machine.js";
import { CACHE, CLI } from "./paths.js";
import { type Cost, costOf, costRow } from "./timing.js";

/** Chains of about five mentions. The response puts a fifth of the mentions in a chain anywhere else. */
function scoring(mentions: number): Cost {
  const random = createRandom(1);
  const anyChain = (): number => Math.floor((random() * mentions) / 5);
  const key = Array.from({ length: mentions }, anyChain);
  const files = [key, key.map((chain) => (random() < 0.2 ? anyChain() : chain))].map((chains, side) => {
    const file = join(CACHE, `side-${side}.conll`);
    writeFileSync(
      file,
      `#begin document (one); part 000\n${chains.map((chain, at) => `${at}\tword\t(${chain})\n`).join("")}\n#end document\n`,
    );
    return file;
  });
  return costOf([CLI, "score", ...files], 3);
}

mkdirSync(CACHE, { recursive: true });
const small = scoring(10_000);
const cases = ["ontogum-dev.key", "ontogum-dev-1.response"].map((name) =>
  join(dataFolder(), "../scorer-cases/conll", name),
);
console.log(`${describeMachine()}\n`);
console.log(
  textTable([
    ["", "Seconds", "Peak MB", "Times the row above"],
    costRow("coref score, 10,000 mentions", small),
    costRow("coref score, 100,000 mentions", scoring(100_000), small),
    costRow(
      "coref-scorer all, OntoGUM dev",
      costOf([CLI.replace("coref.js", "coref-scorer.js"), "all", ...cases, "none"], 11, { memory: false }),
    ),
  ]),
);
