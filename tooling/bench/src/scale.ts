import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "@coref/datasets";
import { textTable } from "@coref/render";
import { SENTENCE } from "./contender.js";
import { describeMachine } from "./machine.js";
import { CACHE, CLI } from "./paths.js";
import { type Cost, costOf, costRow } from "./timing.js";

// Flags such as `--system em` are passed on.
const flags = process.argv.slice(2);

function resolving(text: string): Cost {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(join(CACHE, "input.txt"), text);
  return costOf([CLI, "resolve", join(CACHE, "input.txt"), "--to", "json", ...flags]);
}

function withTenth(title: string, text: string): string[][] {
  const tenth = resolving(text.slice(0, text.length / 10));
  return [costRow(`A tenth of: ${title}`, tenth), costRow(title, resolving(text), tenth)];
}

const novel = readFileSync(join(dataFolder(), "litbank/original/2489_moby_dick.txt"), "utf8");
const sentence = [CLI, "resolve", "--text", SENTENCE, ...flags];
const bare = costOf(["-e", "0"], 21, { memory: false });
console.log(`${describeMachine()}\n`);
console.log(
  textTable([
    ["", "Seconds", "Peak MB", "Times the row above"],
    costRow("node -e 0", bare),
    costRow("One sentence", { ...costOf(sentence), seconds: costOf(sentence, 21, { memory: false }).seconds }, bare),
    ...withTenth("Moby Dick", novel),
    ...withTenth("One sentence 50,000 times", `${SENTENCE} `.repeat(50_000)),
    ...withTenth("1 MB without a space", "a,B".repeat(333_333)),
    ...withTenth("1 MB without a full stop", novel.replace(/[.!?\s]+/g, " ").slice(0, 1e6)),
    costRow("10 MB of Moby Dick, repeated", resolving(novel.repeat(9).slice(0, 1e7))),
  ]),
);
