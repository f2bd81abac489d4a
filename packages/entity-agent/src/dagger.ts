import { type OnProgress, type Random, shuffled } from "@coref/core";
import { agendaOf, type AgentConfig, type ScoredPairs } from "./agenda.js";
import { type Decision, type MemoStatistics, runEpisode } from "./episode.js";
import { dot } from "./features.js";
import { type Agent, bestFirstAgent } from "./policy.js";
import type { Gold } from "./running-score.js";

/** The scores must come from pairwise models that were not trained on this document (section 3.4). */
export interface AgentExample {
  readonly scored: ScoredPairs;
  readonly gold: Gold;
}

export interface DaggerOptions {
  readonly iterations?: number;
  /** The expert acts with probability β = `decay` to the power of the iteration, counted from 1. */
  readonly decay?: number;
  readonly onProgress?: OnProgress;
}

export interface TrainedAgent {
  readonly agent: Agent;
  /** The share of lookups that each memo table answered. */
  readonly hitRates: Readonly<Record<keyof MemoStatistics, number>>;
}

const EPOCHS = 3;
const RATE = 0.15;

/** DAgger (Ross et al., 2011), as in Algorithm 2. */
export function trainAgent(
  examples: readonly AgentExample[],
  config: AgentConfig,
  random: Random,
  options: DaggerOptions = {},
): TrainedAgent {
  const { iterations = 3, decay = 0.3, onProgress } = options;
  const documents = examples.map(({ scored, gold }) => ({ agenda: agendaOf(scored, config), gold }));
  const memo = { cost: { hits: 0, total: 0 }, score: { hits: 0, total: 0 }, features: { hits: 0, total: 0 } };
  const weights = Float64Array.from(bestFirstAgent(config, 0.35).weights);
  const squares = new Float64Array(weights.length).fill(1);
  const decisions: Decision[] = [];
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const followExpert = (): boolean => random() < decay ** iteration;
    documents.forEach(({ agenda, gold }, index) => {
      for (const decision of runEpisode(agenda, gold, { weights, followExpert, memo })) decisions.push(decision);
      onProgress?.("agent", (iteration - 1) * documents.length + index + 1, iterations * documents.length);
    });
    for (let epoch = 0; epoch < EPOCHS; epoch++)
      for (const decision of shuffled(decisions, random)) learn(weights, squares, decision);
  }
  const rate = (table: keyof MemoStatistics): number => memo[table].hits / (memo[table].total || 1);
  return {
    agent: { config, weights: Array.from(weights, (weight) => +weight.toFixed(5)), threshold: 0 },
    hitRates: { cost: rate("cost"), score: rate("score"), features: rate("features") },
  };
}

/** A step of AdaGrad on the logistic loss, with each decision weighed by its regret. */
function learn(
  weights: Float64Array,
  squares: Float64Array,
  { features, singletons, mergeRegret, passRegret }: Decision,
): void {
  const merging = 1 / (1 + Math.exp(-dot(weights, features, singletons)));
  const slope = mergeRegret * merging - passRegret * (1 - merging);
  if (slope === 0) return;
  for (let at = 0, to = singletons ? features.length : 0; at < features.length; at++, to++) {
    const gradient = slope * features[at]!;
    weights[to]! -= (RATE * gradient) / Math.sqrt((squares[to]! += gradient * gradient));
  }
}
