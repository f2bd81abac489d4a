import { TYPES } from "@coref/features";
import type { Agenda, AgentConfig } from "./agenda.js";
import { aggregate, AGGREGATES, pairsBetween, scaledLog } from "./aggregates.js";
import { AGREEMENTS, agreements, genderClash } from "./agreement.js";
import type { Cluster, Clusters } from "./clusters.js";

const STATE = ["anaphor-seen", "list-position", "document-size", "prob-new"];
const EXTENDED_PER_COLUMN = [
  "pair-log-prob",
  "anaphor-mass",
  "anaphor-log-new",
  "first-mention-mass",
  "first-mention-log-new",
];
const EXTENDED = [
  "smaller-size",
  "larger-size",
  "gender-clash",
  "anaphor-is-first",
  ...TYPES.map((type) => `anaphor-is-${type}`),
];

/** The features that depend on the two clusters alone come first. */
export function clusterFeatureCount({ columns, agreement }: AgentConfig): number {
  return columns.length * AGGREGATES.length + (agreement ? AGREEMENTS.length : 0);
}

/** One decision's features, in order. The bias is last. */
export function baseNames({ columns, agreement, extended }: AgentConfig): string[] {
  const perColumn = (names: readonly string[]): string[] =>
    columns.flatMap((column) => names.map((name) => `${column}:${name}`));
  return [
    ...perColumn(AGGREGATES),
    ...(agreement ? AGREEMENTS : []),
    ...STATE,
    ...(extended ? [...perColumn(EXTENDED_PER_COLUMN), ...EXTENDED] : []),
    "bias",
  ];
}

/** A name for each weight: every feature is conjoined with whether both clusters are single mentions. */
export function featureNames(config: AgentConfig): string[] {
  return ["", " & singletons"].flatMap((suffix) => baseNames(config).map((name) => name + suffix));
}

export function areSingletons(a: Cluster, b: Cluster): boolean {
  return a.members.length === 1 && b.members.length === 1;
}

export function clusterFeatures(
  out: Float32Array,
  agenda: Agenda,
  clusters: Clusters,
  a: Cluster,
  b: Cluster,
  pair: number,
): void {
  aggregate(out, agenda, pairsBetween(agenda, clusters, a, b, pair));
  if (agenda.config.agreement)
    agreements(out, agenda.config.columns.length * AGGREGATES.length, agenda.scored.mentions, a, b);
}

/** The probability that a column gives to all of a mention's candidates within a cluster. */
function massInto(
  { scored, newPair }: Agenda,
  clusters: Clusters,
  column: Float32Array,
  mention: number,
  cluster: Cluster,
): number {
  let mass = 0;
  for (let pair = newPair[mention]! + 1; scored.anaphor[pair] === mention; pair++) {
    if (clusters.of(scored.antecedent[pair]!) === cluster) mass += column[pair]!;
  }
  return Math.min(1, mass);
}

/** Writes the rest, for the antecedent's cluster `a` and the anaphor's `b`. */
export function stateFeatures(
  out: Float32Array,
  agenda: Agenda,
  clusters: Clusters,
  a: Cluster,
  b: Cluster,
  step: number,
): void {
  const { scored, config, steps, newPair } = agenda;
  const pair = steps[step]!;
  const anaphor = scored.anaphor[pair]!;
  const opener = Math.max(a.summary.first, b.summary.first);
  let at = clusterFeatureCount(config);
  out[at++] = agenda.seen[step]!;
  out[at++] = step / steps.length;
  // Capped, so that a novel looks like the longest documents of training.
  out[at++] = Math.min(1, scored.mentions.length / 500);
  out[at++] = scored.columns[config.orderBy[0] ?? 0]?.[newPair[opener]!] ?? 0;
  if (config.extended) {
    for (const column of scored.columns) {
      out[at++] = scaledLog(column[pair]!);
      out[at++] = massInto(agenda, clusters, column, anaphor, a);
      out[at++] = scaledLog(column[newPair[anaphor]!]!);
      out[at++] = massInto(agenda, clusters, column, opener, opener === a.summary.first ? b : a);
      out[at++] = scaledLog(column[newPair[opener]!]!);
    }
    out[at++] = Math.min(1, Math.log2(Math.min(a.members.length, b.members.length)) / 4);
    out[at++] = Math.min(1, Math.log2(Math.max(a.members.length, b.members.length)) / 5);
    out[at++] = genderClash(a.summary, b.summary);
    out[at++] = +(b.summary.first === anaphor);
    for (const type of TYPES) out[at++] = +(agenda.profiles[anaphor]?.type === type);
  }
  out[at] = 1;
}

/** θ · f, with the half of θ that the conjunction picks. */
export function dot(weights: ArrayLike<number>, features: Float32Array, singletons: boolean): number {
  const offset = singletons ? features.length : 0;
  let total = 0;
  for (let at = 0; at < features.length; at++) total += weights[offset + at]! * features[at]!;
  return total;
}
