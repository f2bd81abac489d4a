import { mix } from "@coref/core";
import type { Agenda } from "./agenda.js";
import { LARGE } from "./aggregates.js";
import { type Cluster, createClusters } from "./clusters.js";
import { areSingletons, clusterFeatureCount, clusterFeatures, dot, stateFeatures } from "./features.js";
import { namesakes } from "./namesakes.js";
import { isOpen } from "./policy.js";
import { type Gold, runningScore } from "./running-score.js";

/** A state that the agent met, and what each action would have cost beyond the better one. */
export interface Decision {
  readonly features: Float32Array;
  readonly singletons: boolean;
  readonly mergeRegret: number;
  readonly passRegret: number;
}

export interface Lookups {
  hits: number;
  total: number;
}

/** The three tables of section 3.2. */
export type MemoStatistics = Readonly<Record<"cost" | "score" | "features", Lookups>>;

interface Table<T> {
  get(key: number, check: number): T | undefined;
  set(key: number, check: number, value: T): void;
}

/** Keys are 64-bit hashes in two halves. Without `lookups` to count in, the table remembers nothing. */
function memoTable<T>(lookups: Lookups | undefined): Table<T> {
  const entries = new Map<number, { readonly check: number; readonly value: T }>();
  return {
    get(key, check) {
      if (!lookups) return undefined;
      const entry = entries.get(key);
      lookups.total++;
      if (entry?.check !== check) return undefined;
      lookups.hits++;
      return entry.value;
    },
    set: (key, check, value) => void (lookups && entries.set(key, { check, value })),
  };
}

export interface EpisodeOptions {
  readonly weights: Float64Array;
  /** Whether the expert takes the next action. */
  followExpert(): boolean;
  readonly memo: MemoStatistics | undefined;
}

/** Rollouts stop this many pairs ahead, which only documents of several thousand words reach. */
const HORIZON = 1500;
/** How often a rollout asks whether it has come to a state whose cost is known. */
const CHECKPOINT = 16;

/** Walks one document under a mixed policy, and costs both actions at each decision by rolling out the learned one. */
export function runEpisode(agenda: Agenda, gold: Gold, { weights, followExpert, memo }: EpisodeOptions): Decision[] {
  const { scored, steps } = agenda;
  const clusters = createClusters(scored.mentions);
  const running = runningScore(gold);
  // A rollout asks the table of costs many times, and counts as one lookup.
  const uncounted = memo && { hits: 0, total: 0 };
  let costs = memoTable<number>(uncounted);
  const [scores, vectors] = [memoTable<number>(memo?.score), memoTable<Float32Array>(memo?.features)];
  const features = new Float32Array(weights.length / 2);
  const shared = clusterFeatureCount(agenda.config);
  const merge = (a: Cluster, b: Cluster): void => {
    const [kept, moved] = clusters.merge(a, b);
    running.merge(kept.id, moved.id);
  };
  const undo = (): void => {
    clusters.undo();
    running.undo();
  };

  function describe(a: Cluster, b: Cluster, step: number): Float32Array {
    const [key, check] = [a.summary.hash ^ b.summary.hash, a.summary.check ^ b.summary.check];
    const known = Math.min(a.members.length, b.members.length) > LARGE ? undefined : vectors.get(key, check);
    if (known) {
      features.set(known);
    } else {
      clusterFeatures(features, agenda, clusters, a, b, steps[step]!);
      vectors.set(key, check, features.slice(0, shared));
    }
    stateFeatures(features, agenda, clusters, a, b, step);
    return features;
  }

  function wouldMerge(a: Cluster, b: Cluster, step: number): boolean {
    const key = mix(mix(a.summary.hash, b.summary.hash), step);
    const check = mix(a.summary.check, b.summary.check);
    let score = scores.get(key, check);
    if (score === undefined) scores.set(key, check, (score = dot(weights, describe(a, b, step), areSingletons(a, b))));
    return score > 0;
  }

  /** The cost at `end` if the policy takes over at `from`. */
  function rollOut(from: number, end: number): number {
    const visited: number[] = [];
    let cost: number | undefined;
    let merges = 0;
    for (let step = from; step < end && cost === undefined; step++) {
      const a = clusters.of(scored.antecedent[steps[step]!]!);
      const b = clusters.of(scored.anaphor[steps[step]!]!);
      if (step % CHECKPOINT === 0 || step === from) {
        const key = mix(clusters.state[0]!, step);
        if ((cost = costs.get(key, clusters.state[1]!)) !== undefined) break;
        visited.push(key, clusters.state[1]!);
      }
      if (!isOpen(agenda, a, b) || !wouldMerge(a, b, step)) continue;
      merge(a, b);
      merges++;
    }
    if (memo) memo.cost.total++;
    if (memo && cost !== undefined) memo.cost.hits++;
    cost ??= 1 - (3 * running.bcub() + running.muc()) / 4;
    for (let at = 0; at < visited.length; at += 2) costs.set(visited[at] ?? 0, visited[at + 1] ?? 0, cost);
    while (merges-- > 0) undo();
    return cost;
  }

  for (const [a, b] of namesakes(agenda)) if (clusters.of(a) !== clusters.of(b)) merge(clusters.of(a), clusters.of(b));
  const decisions: Decision[] = [];
  let end = 0;
  steps.forEach((pair, step) => {
    if (end < steps.length && end - step < HORIZON / 2)
      [end, costs] = [Math.min(steps.length, step + HORIZON), memoTable(uncounted)];
    const a = clusters.of(scored.antecedent[pair]!);
    const b = clusters.of(scored.anaphor[pair]!);
    if (!isOpen(agenda, a, b)) return;
    const passed = rollOut(step + 1, end);
    merge(a, b);
    const merged = rollOut(step + 1, end);
    undo();
    // A corpus's score weighs each document by its size.
    const regret = (cost: number): number => (cost - Math.min(passed, merged)) * scored.mentions.length;
    decisions.push({
      features: describe(a, b, step).slice(),
      singletons: areSingletons(a, b),
      mergeRegret: regret(merged),
      passRegret: regret(passed),
    });
    if (followExpert() ? merged < passed - 1e-12 : wouldMerge(a, b, step)) merge(a, b);
  });
  return decisions;
}
