import type { Document } from "./document.js";
import type { Mention, MentionKind } from "./mention.js";
import type { Contribution } from "./pairs.js";
import type { Random } from "./random.js";

export interface Resolution {
  /** A partition of the mention indices, singletons included. Each cluster ascends, as do their first members. */
  readonly clusters: readonly (readonly number[])[];
  /** For each mention, the earlier member of its cluster that it is linked to, or NA for the first. */
  readonly antecedent: Int32Array;
  /** For each mention, the probability that its link is right. Not read for the first of a cluster. */
  readonly confidence: Float32Array;
}

export interface Resolver {
  resolve(doc: Document, mentions: readonly Mention[], random: Random): Resolution;
}

/** Everything that the stages found out about one document. */
export interface Analysis extends Resolution {
  readonly doc: Document;
  readonly mentions: readonly Mention[];
}

/** A phrase by its offsets in the text: `text.slice(start, end)`. */
export interface Phrase {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface ChainMention extends Phrase {
  readonly kind: MentionKind;
  /** How sure the link to the chain is, from 0 to 1. The first mention has that of the best link to it. */
  readonly confidence: number;
}

export interface Chain {
  readonly id: number;
  /** The chain's fullest name, or else its first noun phrase, or else its first mention. */
  readonly name: string;
  readonly mentions: readonly ChainMention[];
}

/** One line of `--to json`. */
export interface Resolved {
  readonly id: string;
  readonly text: string;
  readonly chains: readonly Chain[];
}

export interface Candidate {
  /** null stands for "no antecedent". */
  readonly antecedent: Phrase | null;
  /** The probability given by each model that took part, by its id. */
  readonly scores: Readonly<Record<string, number>>;
  /** The features that weighed most, the heaviest first. */
  readonly features: readonly Contribution[];
}

export interface Explanation {
  readonly mention: Phrase;
  readonly confidence: number;
  readonly chosen: Candidate;
  readonly runnersUp: readonly Candidate[];
}

/** The clusters that links imply. Each antecedent precedes its anaphor, or is NA. */
export function clustersOf(antecedent: Int32Array): number[][] {
  const clusters: number[][] = [];
  const home: number[][] = [];
  antecedent.forEach((earlier, mention) => {
    const cluster = home[earlier] ?? [];
    if (cluster.length === 0) clusters.push(cluster);
    cluster.push(mention);
    home.push(cluster);
  });
  return clusters;
}

/** The transitive closure of some links between `count` mentions. Each is linked to the member before it. */
export function closureOf(count: number, links: Iterable<readonly [number, number]>): Resolution {
  const parent = Int32Array.from({ length: count }, (_, mention) => mention);
  const find = (mention: number): number => {
    while (parent[mention] !== mention) mention = parent[mention] = parent[parent[mention]!]!;
    return mention;
  };
  for (const [a, b] of links) parent[find(b)] = find(a);
  const last = new Int32Array(count).fill(-1);
  const antecedent = Int32Array.from({ length: count }, (_, mention) => {
    const earlier = last[find(mention)]!;
    last[find(mention)] = mention;
    return earlier;
  });
  return { clusters: clustersOf(antecedent), antecedent, confidence: new Float32Array(count).fill(1) };
}

/** Each mention's confidence. The first of a chain has that of the best link to it, and a singleton its chance of referring. */
export function linkConfidences({ mentions, antecedent, confidence }: Analysis): Float32Array {
  const best = new Float32Array(mentions.length);
  antecedent.forEach((earlier, mention) => {
    if (earlier >= 0) best[earlier] = Math.max(best[earlier]!, confidence[mention]!);
  });
  return best.map((incoming, mention) =>
    antecedent[mention]! >= 0 ? confidence[mention]! : incoming || (mentions[mention]?.referring ?? 0),
  );
}
