import { type LabelledDocument, loadVectors, NA, readModelFile } from "@coref/core";
import { pairsKept } from "@coref/entity-agent";
import { candidatePairs } from "@coref/features";
import { classification, ranking } from "@coref/pairwise";
import { createPipeline, PAPER_AGENT } from "@coref/pipeline";
import { percent } from "./shared.js";

/** How many pairs the paper's agent never has to decide on. */
export function prunedShare(model: Uint8Array, documents: readonly LabelledDocument[]): string {
  const pipeline = createPipeline(model);
  const models = [classification, ranking].map(({ id, load }) =>
    load(readModelFile(model).get(`pairwise/${id}`, Uint8Array)),
  );
  let [all, candidates, kept] = [0, 0, 0];
  for (const document of documents) {
    const { doc, mentions } = pipeline.analyse(document.doc, { system: "heuristic" });
    const pairs = candidatePairs(doc, mentions, loadVectors(readModelFile(model).get("vectors", Uint8Array)));
    all += (mentions.length * (mentions.length - 1)) / 2;
    candidates += pairs.antecedent.filter((antecedent) => antecedent !== NA).length;
    kept += pairsKept({ ...pairs, columns: models.map((one) => one.score(pairs)) }, PAPER_AGENT);
  }
  return `Pruned: ${percent(1 - kept / all)}% of all pairs, and ${percent(1 - kept / candidates)}% of the candidates that are scored.`;
}
