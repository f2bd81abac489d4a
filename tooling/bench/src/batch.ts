import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import { textTable } from "@coref/render";
import { describeMachine } from "./machine.js";
import { CACHE, CLI } from "./paths.js";
import { costOf } from "./timing.js";

// Each document is one sentence of OntoGUM train. The number of documents is the argument.
const count = Number(process.argv[2] ?? 100_000);
const sentences = loadSplit("ontogum", "train").flatMap(({ doc }) =>
  doc.sentences.map((span) => ({ text: textOf(doc, span), words: span.end - span.start })),
);
const documents = Array.from({ length: count }, (_, id) => ({ id, ...sentences[id % sentences.length] }));
const words = documents.reduce((total, document) => total + (document.words ?? 0), 0);
const [input, output] = [join(CACHE, "batch.jsonl"), join(CACHE, "batch-output.jsonl")];
mkdirSync(CACHE, { recursive: true });
writeFileSync(input, documents.map(({ id, text }) => `${JSON.stringify({ id, text })}\n`).join(""));

const rows = [1, 2].map((jobs) => {
  rmSync(output, { force: true });
  const { seconds, megabytes } = costOf([CLI, "batch", input, "-o", output, "--jobs", `${jobs}`]);
  return [`--jobs ${jobs}`, seconds.toFixed(1), `${Math.round(words / seconds)}`, `${Math.round(megabytes)}`];
});
console.log(
  `${count} documents, ${words} words; ${describeMachine()}\n\n${textTable([["", "Seconds", "Words/s", "Peak MB"], ...rows])}`,
);
