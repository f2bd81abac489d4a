import { type Analysis, offsetsOf } from "@coref/core";
import { writeDocuments } from "@coref/corpus";
import { load } from "@coref/english";
import { report, reportedClusters } from "@coref/pipeline";
import { rewriteAnalysis } from "@coref/rewrite";
import { expose } from "comlink";
import type { Engine } from "./engine.js";

let last: Analysis | undefined;

const engine: Engine = {
  load: async (onProgress) => (await load({ onProgress: (_, done, total) => onProgress(done, total) })).systems,
  async analyse(text, system) {
    const pipeline = await load();
    const start = performance.now();
    last = pipeline.analyse(text, { system });
    return { resolved: report(last), rewritten: rewriteAnalysis(last), milliseconds: performance.now() - start };
  },
  async explain(span) {
    const analysis = last;
    const index =
      analysis?.mentions.findIndex((mention) => Object.values(offsetsOf(analysis.doc, mention)).join("-") === span) ??
      -1;
    return analysis && index >= 0 ? (await load()).explain(analysis, index) : undefined;
  },
  conll() {
    if (!last) return "";
    const { doc, mentions } = last;
    return writeDocuments(
      [{ doc, chains: reportedClusters(last).map((cluster) => cluster.flatMap((index) => mentions[index] ?? [])) }],
      "conll",
    );
  },
};

expose(engine);
