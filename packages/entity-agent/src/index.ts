import { agendaOf, type AgentConfig, type ScoredPairs } from "./agenda.js";

export type { AgentConfig, ScoredPairs } from "./agenda.js";
export { type AgentExample, type DaggerOptions, trainAgent, type TrainedAgent } from "./dagger.js";
export { featureNames } from "./features.js";
export { type Agent, bestFirstAgent, runAgent } from "./policy.js";

/** How many pairs survive pruning, and so need a decision. */
export function pairsKept(scored: ScoredPairs, config: AgentConfig): number {
  return agendaOf(scored, config).steps.length;
}
