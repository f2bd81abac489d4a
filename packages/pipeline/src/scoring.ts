import {
  CorefError,
  type Document,
  type Mention,
  type Pairs,
  type PairwiseModel,
  type Resolution,
  type WordVectors,
} from "@coref/core";
import { runAgent, type ScoredPairs } from "@coref/entity-agent";
import { candidateBlocks } from "@coref/features";
import { bellTreeResolution, bestFirst } from "@coref/pairwise";
import type { Decoder } from "./model.js";

/** A plug-in's faults are caught here, where they can be named. */
export function checkedScores(id: string, model: PairwiseModel, pairs: Pairs): Float32Array {
  const scores = model.score(pairs);
  let valid = scores.length === pairs.anaphor.length;
  for (let pair = 0; pair < scores.length; pair++) valid &&= scores[pair]! >= 0 && scores[pair]! <= 1;
  if (valid) return scores;
  throw new CorefError(
    "bad-plugin",
    `"${id}" did not give one probability for each pair`,
    "check it with @coref/pairwise-conformance",
  );
}

function joined<T extends Int32Array | Float32Array>(type: new (length: number) => T, parts: readonly T[]): T {
  const whole = new type(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

/** Scores block by block, so that only one block's features are ever held. */
export function scoreDocument(
  doc: Document,
  mentions: readonly Mention[],
  vectors: WordVectors,
  models: readonly (readonly [id: string, model: PairwiseModel])[],
): ScoredPairs {
  const blocks = Array.from(candidateBlocks(doc, mentions, vectors), (pairs) => ({
    antecedent: pairs.antecedent,
    anaphor: pairs.anaphor,
    columns: models.map(([id, model]) => checkedScores(id, model, pairs)),
  }));
  return {
    doc,
    mentions,
    antecedent: joined(
      Int32Array,
      blocks.map((block) => block.antecedent),
    ),
    anaphor: joined(
      Int32Array,
      blocks.map((block) => block.anaphor),
    ),
    columns: models.map((_, column) =>
      joined(
        Float32Array,
        blocks.flatMap((block) => block.columns[column] ?? []),
      ),
    ),
  };
}

export function decode(decoder: Decoder, scored: ScoredPairs): Resolution {
  if (decoder.kind === "agent") return runAgent(decoder.agent, scored);
  const [scores = new Float32Array(0)] = scored.columns;
  return decoder.kind === "best-first"
    ? bestFirst(scored, scores, decoder.threshold)
    : bellTreeResolution(scored, scores);
}
