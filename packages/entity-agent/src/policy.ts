import { clustersOf, NA, type Resolution } from "@coref/core";
import { type Agenda, agendaOf, type AgentConfig, type ScoredPairs } from "./agenda.js";
import { areDifferentPeople, genderClash } from "./agreement.js";
import { cataphors } from "./cataphora.js";
import { type Cluster, type Clusters, createClusters } from "./clusters.js";
import { namesakes } from "./namesakes.js";
import { areSingletons, baseNames, clusterFeatures, dot, featureNames, stateFeatures } from "./features.js";

/** Plain data, which can be stored as JSON. */
export interface Agent {
  readonly config: AgentConfig;
  /** In the order of `featureNames`. */
  readonly weights: readonly number[];
  /** Two clusters merge when θ · f exceeds this. */
  readonly threshold: number;
}

/** The policy that links each anaphor to its best candidate above `chance`, as best-first does (section 3.4). */
export function bestFirstAgent(config: AgentConfig, chance = 0.5): Agent {
  const best = config.orderBy.map((column) => `${config.columns[column]}:max-prob`);
  const weightOf = (name: string): number =>
    best.includes(name) ? 1 / best.length : name === "anaphor-seen" ? -1 : name === "bias" ? -chance : 0;
  return {
    config,
    weights: featureNames(config).map((name) => 4 * weightOf(name.replace(" & singletons", ""))),
    threshold: 0,
  };
}

const CLEAR_CLASH = 0.6;

/** Whether a merge is a decision at all: not if the two are one already, nor if they are plainly two people. */
export function isOpen({ config }: Agenda, a: Cluster, b: Cluster): boolean {
  return (
    a !== b &&
    !(config.extended && (areDifferentPeople(a.summary, b.summary) || genderClash(a.summary, b.summary) > CLEAR_CLASH))
  );
}

export interface Outcome {
  readonly agenda: Agenda;
  readonly clusters: Clusters;
}

/** Goes through the pairs easy-first, with one decision for each (Algorithm 1). */
export function decide({ config, weights, threshold }: Agent, scored: ScoredPairs): Outcome {
  const agenda = agendaOf(scored, config);
  const clusters = createClusters(scored.mentions);
  const features = new Float32Array(baseNames(config).length);
  const theta = Float64Array.from(weights);
  for (const [a, b] of namesakes(agenda))
    if (clusters.of(a) !== clusters.of(b)) clusters.merge(clusters.of(a), clusters.of(b));
  agenda.steps.forEach((pair, step) => {
    const a = clusters.of(scored.antecedent[pair]!);
    const b = clusters.of(scored.anaphor[pair]!);
    if (!isOpen(agenda, a, b)) return;
    clusterFeatures(features, agenda, clusters, a, b, pair);
    stateFeatures(features, agenda, clusters, a, b, step);
    if (dot(theta, features, areSingletons(a, b)) > threshold) clusters.merge(a, b);
  });
  for (const [pronoun, phrase] of cataphors(agenda)) {
    const [a, b] = [clusters.of(pronoun), clusters.of(phrase)];
    if (a.summary.first === pronoun && isOpen(agenda, a, b)) clusters.merge(a, b);
  }
  return { agenda, clusters };
}

/**
 * Each mention is linked to its best-scored candidate within its cluster, and that score is its confidence. A mention
 * with no such candidate is linked to the member before it.
 */
export function runAgent(agent: Agent, scored: ScoredPairs): Resolution {
  const { agenda, clusters } = decide(agent, scored);
  const { length } = scored.mentions;
  const previous = new Int32Array(length).fill(NA);
  const antecedent = new Int32Array(length);
  const confidence = new Float32Array(length);
  for (let mention = 0; mention < length; mention++) {
    const cluster = clusters.of(mention);
    antecedent[mention] = previous[cluster.id]!;
    previous[cluster.id] = mention;
    for (let pair = agenda.newPair[mention]! + 1; scored.anaphor[pair] === mention; pair++) {
      if (clusters.of(scored.antecedent[pair]!) !== cluster || agenda.ease[pair]! <= confidence[mention]!) continue;
      antecedent[mention] = scored.antecedent[pair]!;
      confidence[mention] = agenda.ease[pair]!;
    }
  }
  return { clusters: clustersOf(antecedent), antecedent, confidence };
}
