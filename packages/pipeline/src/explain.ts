import {
  type Analysis,
  type Candidate,
  type Contribution,
  type Explanation,
  linkConfidences,
  NA,
  offsetsOf,
  type Pairs,
  type PairwiseModel,
  type Phrase,
  textOf,
  type WordVectors,
  partitionPoint,
} from "@coref/core";
import type { ScoredPairs } from "@coref/entity-agent";
import { pairFeatureNames } from "@coref/features";

/** What a supervised system based its decisions on. */
export interface Evidence {
  readonly scored: ScoredPairs;
  readonly models: readonly (readonly [id: string, model: PairwiseModel])[];
}

const RUNNERS_UP = 3;
const FEATURES = 6;

export function explainMention(
  analysis: Analysis,
  index: number,
  vectors: WordVectors,
  evidence: Evidence | undefined,
): Explanation {
  const { doc, mentions } = analysis;
  const phraseAt = (at: number): Phrase | null => {
    const mention = mentions[at];
    return mention ? { ...offsetsOf(doc, mention), text: textOf(doc, mention) } : null;
  };
  const mention = phraseAt(index);
  if (!mention) throw new RangeError(`there is no mention ${index} among the analysis's ${mentions.length}`);
  const linked = analysis.antecedent[index]!;
  const [start, end] = evidence
    ? [firstPairOf(evidence.scored, index), firstPairOf(evidence.scored, index + 1)]
    : [0, 0];
  const pairsTo = (antecedent: Int32Array): Pairs => ({
    doc,
    mentions,
    vectors,
    antecedent,
    anaphor: antecedent.map(() => index),
  });
  const pairs = pairsTo(evidence?.scored.antecedent.slice(start, end) ?? new Int32Array(0));
  const explainer = evidence?.models.find(([, model]) => model.explain)?.[1];

  // A link that no model scored is explained by what the two mentions have in common, with no weights.
  const unscored = (): Candidate => ({
    antecedent: phraseAt(linked),
    scores: {},
    features: pairFeatureNames(pairsTo(Int32Array.of(NA, linked)), 1)
      .filter((feature) => /^(same|names|gender|numbers|speaker|apposition|sentences)/.test(feature))
      .map((feature) => ({ feature, weight: 0 })),
  });
  const scoresOf = (pair: number): [string, number][] =>
    (evidence?.models ?? []).map(([id], column) => [
      id,
      +(evidence?.scored.columns[column]?.[start + pair] ?? 0).toFixed(3),
    ]);
  const candidate = (pair: number): Candidate => ({
    antecedent: phraseAt(pairs.antecedent[pair]!),
    scores: Object.fromEntries(scoresOf(pair)),
    features: heaviest(explainer?.explain?.(pairs, pair) ?? []),
  });
  const total = (pair: number): number => scoresOf(pair).reduce((sum, [, score]) => sum + score, 0);
  const chosen = pairs.antecedent.indexOf(linked);
  const others = [...pairs.antecedent.keys()].filter((pair) => pair !== chosen).sort((a, b) => total(b) - total(a));
  return {
    mention,
    confidence: +confidencesOf(analysis)[index]!.toFixed(3),
    chosen: chosen < 0 ? unscored() : candidate(chosen),
    runnersUp: others.slice(0, RUNNERS_UP).map(candidate),
  };
}

const confidences = new WeakMap<Analysis, Float32Array>();

function confidencesOf(analysis: Analysis): Float32Array {
  const known = confidences.get(analysis) ?? linkConfidences(analysis);
  confidences.set(analysis, known);
  return known;
}

function firstPairOf({ anaphor }: ScoredPairs, mention: number): number {
  return partitionPoint(anaphor.length, (pair) => anaphor[pair]! < mention);
}

function heaviest(contributions: readonly Contribution[]): Contribution[] {
  return contributions
    .map(({ feature, weight }) => ({ feature, weight: +weight.toFixed(2) }))
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, FEATURES);
}
