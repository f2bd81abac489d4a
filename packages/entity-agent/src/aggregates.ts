import type { Agenda } from "./agenda.js";
import type { Cluster, Clusters } from "./clusters.js";

const TYPE_PAIRS = ["non-pronoun_non-pronoun", "non-pronoun_pronoun", "pronoun_non-pronoun", "pronoun_pronoun"];

/** What is computed from each column over the pairs between two clusters (section 3.3). */
export const AGGREGATES = [
  "min-prob",
  "max-prob",
  "avg-prob",
  "avg-log-prob",
  ...TYPE_PAIRS.flatMap((types) => [`avg-prob_${types}`, `avg-log-prob_${types}`]),
];

/** When both clusters are larger than this, only their members near the pair at hand are compared. */
export const LARGE = 64;

/** Scaled to lie in [-1, 0], like the other features. */
export function scaledLog(chance: number): number {
  return Math.log(chance < 1e-4 ? 1e-4 : chance) / Math.log(1e4);
}

/** The scored pairs with one mention in each cluster. */
export function pairsBetween(
  { scored, offsets, adjacent }: Agenda,
  clusters: Clusters,
  a: Cluster,
  b: Cluster,
  near: number,
): number[] {
  const small = a.members.length <= b.members.length ? a : b;
  const other = small === a ? b : a;
  let members = small.members;
  if (members.length > LARGE) {
    const centre = clusters.of(scored.anaphor[near]!) === small ? scored.anaphor[near]! : scored.antecedent[near]!;
    members = Array.from({ length: 2 * LARGE }, (_, at) => centre - LARGE + at).filter(
      (mention) => clusters.of(mention) === small,
    );
  }
  const found: number[] = [];
  for (const member of members) {
    for (let at = offsets[member]!; at < offsets[member + 1]!; at++) {
      const pair = adjacent[at]!;
      if (clusters.of(scored.antecedent[pair]! + scored.anaphor[pair]! - member) === other) found.push(pair);
    }
  }
  return found;
}

/** Writes `AGGREGATES` for each column in turn. A kind of pair that does not occur has 0. */
export function aggregate(out: Float32Array, { scored, profiles }: Agenda, pairs: readonly number[]): void {
  const counts = [0, 0, 0, 0];
  const kinds = pairs.map((pair) => {
    const kind =
      (profiles[scored.antecedent[pair]!]?.pronoun ? 2 : 0) + (profiles[scored.anaphor[pair]!]?.pronoun ? 1 : 0);
    counts[kind] = (counts[kind] ?? 0) + 1;
    return kind;
  });
  out.fill(0, 0, scored.columns.length * AGGREGATES.length);
  scored.columns.forEach((column, index) => {
    const at = index * AGGREGATES.length;
    out[at] = 1;
    for (let k = 0; k < pairs.length; k++) {
      const chance = column[pairs[k] ?? 0]!;
      const log = scaledLog(chance);
      const kind = kinds[k] ?? 0;
      out[at] = Math.min(out[at]!, chance);
      out[at + 1] = Math.max(out[at + 1]!, chance);
      out[at + 2]! += chance / pairs.length;
      out[at + 3]! += log / pairs.length;
      out[at + 4 + 2 * kind]! += chance / (counts[kind] ?? 1);
      out[at + 5 + 2 * kind]! += log / (counts[kind] ?? 1);
    }
  });
}
