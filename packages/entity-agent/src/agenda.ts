import { NA, type Pairs } from "@coref/core";
import { type Profile, profilesOf } from "@coref/features";

/** A whole document's candidate pairs, with a column of probabilities from each pairwise model. */
export interface ScoredPairs extends Pick<Pairs, "doc" | "mentions" | "antecedent" | "anaphor"> {
  readonly columns: readonly Float32Array[];
}

export interface AgentConfig {
  /** The pairwise models' ids, in the order of their columns. */
  readonly columns: readonly string[];
  /** The mean of these columns orders and prunes the pairs. The first also gives the chance of NA. */
  readonly orderBy: readonly number[];
  /** Pairs at or under this probability are pruned. */
  readonly prune: number;
  /** Adds the features of the paper's Table 2. */
  readonly agreement: boolean;
  /** Adds features that the paper lacks, and keeps people with different names apart. */
  readonly extended: boolean;
}

/** The decisions to be made in a document, the easiest first (section 3.1). */
export interface Agenda {
  readonly scored: ScoredPairs;
  readonly config: AgentConfig;
  readonly profiles: readonly Profile[];
  /** Each pair's ordering score. */
  readonly ease: Float32Array;
  /** The pairs to decide on, and whether an earlier one had the same anaphor. */
  readonly steps: Int32Array;
  readonly seen: Uint8Array;
  /** Each mention's NA pair, which its other pairs as an anaphor follow. */
  readonly newPair: Int32Array;
  /** Mention `m` is in pairs `adjacent[offsets[m]]` up to `adjacent[offsets[m + 1]]`, on either side. */
  readonly offsets: Int32Array;
  readonly adjacent: Int32Array;
}

export function agendaOf(scored: ScoredPairs, config: AgentConfig): Agenda {
  const { antecedent, anaphor, mentions, columns } = scored;
  const ease = new Float32Array(anaphor.length);
  for (const column of config.orderBy.flatMap((index) => columns[index] ?? [])) {
    for (let pair = 0; pair < ease.length; pair++) ease[pair]! += column[pair]! / config.orderBy.length;
  }
  const newPair = new Int32Array(mentions.length);
  const offsets = new Int32Array(mentions.length + 2);
  const kept: number[] = [];
  for (let pair = 0; pair < ease.length; pair++) {
    if (antecedent[pair] === NA) {
      newPair[anaphor[pair]!] = pair;
      continue;
    }
    offsets[antecedent[pair]! + 2]!++;
    offsets[anaphor[pair]! + 2]!++;
    if (ease[pair]! > config.prune) kept.push(pair);
  }
  for (let at = 1; at < offsets.length; at++) offsets[at]! += offsets[at - 1]!;
  const adjacent = new Int32Array(offsets.at(-1) ?? 0);
  for (let pair = 0; pair < ease.length; pair++) {
    if (antecedent[pair] === NA) continue;
    adjacent[offsets[antecedent[pair]! + 1]!++] = pair;
    adjacent[offsets[anaphor[pair]! + 1]!++] = pair;
  }
  const steps = Int32Array.from(kept.sort((a, b) => ease[b]! - ease[a]! || a - b));
  const met = new Uint8Array(mentions.length);
  const seen = new Uint8Array(steps.length);
  steps.forEach((pair, step) => {
    seen[step] = met[anaphor[pair]!]!;
    met[anaphor[pair]!] = 1;
  });
  return {
    scored,
    config,
    profiles: profilesOf(scored.doc, mentions).all,
    ease,
    steps,
    seen,
    newPair,
    offsets,
    adjacent,
  };
}
