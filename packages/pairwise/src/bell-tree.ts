import { clustersOf, NA, type Pairs, type Resolution } from "@coref/core";

/** What the search reads of `Pairs`. Scores of NA pairs are ignored, and a pair that is not listed has probability 0. */
export type BellTreePairs = Pick<Pairs, "antecedent" | "anaphor"> & { readonly mentions: { readonly length: number } };

export interface BellTreeOptions {
  /** How many partitions to return. Default: 50, as in Ng (2008). */
  readonly best?: number;
  /** How many partial partitions survive each mention. Default: twice `best`. */
  readonly beam?: number;
  /** Luo's δ, which discounts opening a cluster. Default: 0.8. */
  readonly startPenalty?: number;
}

export interface ScoredPartition {
  /** For each mention, the first mention of its cluster. */
  readonly cluster: Int32Array;
  /** For each mention, the likeliest earlier member of its cluster, or NA for the first. */
  readonly antecedent: Int32Array;
  readonly logScore: number;
  /** The score, normalised over the partitions returned. */
  readonly weight: number;
}

type Path = Omit<ScoredPartition, "weight">;

interface Step {
  readonly parent: Path;
  readonly antecedent: number;
  readonly logScore: number;
}

type Link = Omit<Step, "parent">;

/** Keeps every logarithm finite, so that some path always survives. */
const LEAST_PROBABILITY = 1e-30;

/** A mention's moves, the best first. Ties go to the nearest antecedent, and opening a cluster loses them. */
function movesOf(links: Link[], likeliest: number, startPenalty: number): Link[] {
  const logScore = Math.log(Math.max(startPenalty * (1 - likeliest), LEAST_PROBABILITY));
  links.push({ antecedent: NA, logScore });
  return links.sort((a, b) => b.logScore - a.logScore || b.antecedent - a.antecedent);
}

/** The best children of the paths, which come best first. Ties go to the better parent. */
function bestSteps(paths: readonly Path[], moves: readonly Link[], beam: number): Step[] {
  const steps: Step[] = [];
  const joined = new Set<number>();
  for (const parent of paths) {
    joined.clear();
    for (const { antecedent, logScore: factor } of moves) {
      const logScore = parent.logScore + factor;
      if (logScore <= (steps[beam - 1]?.logScore ?? -Infinity)) break;
      // A cluster is scored by its likeliest member, which is the first one met.
      const cluster = antecedent === NA ? NA : parent.cluster[antecedent]!;
      if (joined.has(cluster)) continue;
      joined.add(cluster);
      const place = steps.findLastIndex((step) => step.logScore >= logScore) + 1;
      steps.splice(place, 0, { parent, antecedent, logScore });
      if (steps.length > beam) steps.pop();
    }
  }
  return steps;
}

/** A path's first child takes over its arrays; only the others copy them. */
function takeSteps(steps: readonly Step[], mention: number): Path[] {
  const inherited = new Set<Path>();
  return steps.map(({ parent, antecedent: link, logScore }) => {
    const shared = inherited.has(parent);
    inherited.add(parent);
    const cluster = shared ? parent.cluster.slice() : parent.cluster;
    const antecedent = shared ? parent.antecedent.slice() : parent.antecedent;
    cluster[mention] = link === NA ? mention : cluster[link]!;
    antecedent[mention] = link;
    return { cluster, antecedent, logScore };
  });
}

/**
 * The best partitions, by beam search of the Bell tree (Luo et al. 2004). Joining a cluster multiplies a path's score
 * by the highest probability of a pair with one of its members; opening one, by δ(1 − the highest of all).
 * A path that forks is copied, so give a beam wider than 1 a few thousand mentions at a time.
 */
export function bellTree(
  pairs: BellTreePairs,
  scores: ArrayLike<number>,
  { best = 50, beam = 2 * best, startPenalty = 0.8 }: BellTreeOptions = {},
): ScoredPartition[] {
  if (!(best >= 1 && beam >= best)) throw new RangeError(`need 1 ≤ best ≤ beam, but got ${best} and ${beam}`);
  const count = pairs.mentions.length;
  let paths: Path[] = [{ cluster: new Int32Array(count), antecedent: new Int32Array(count), logScore: 0 }];
  for (let mention = 0, pair = 0; mention < count; mention++) {
    const links: Link[] = [];
    let likeliest = 0;
    for (; pairs.anaphor[pair] === mention; pair++) {
      const antecedent = pairs.antecedent[pair]!;
      const probability = scores[pair] ?? 0;
      // A beam of one takes only the best move.
      if (antecedent === NA || !(probability > (beam === 1 ? likeliest : 0))) continue;
      likeliest = Math.max(likeliest, probability);
      links.push({ antecedent, logScore: Math.log(probability) });
    }
    const moves = movesOf(links, likeliest, mention === 0 ? 1 : startPenalty);
    paths = takeSteps(bestSteps(paths, moves, beam), mention);
  }
  const kept = paths.slice(0, best);
  const top = kept[0]?.logScore ?? 0;
  const total = kept.reduce((sum, path) => sum + Math.exp(path.logScore - top), 0);
  return kept.map((path) => ({ ...path, weight: Math.exp(path.logScore - top) / total }));
}

/**
 * The top partition of the Bell tree, with each link's probability as its confidence. A mention's best move has the
 * same score on every path, so a beam of one is exact, and equals best-first linking at the threshold δ/(1 + δ).
 */
export function bellTreeResolution(
  pairs: BellTreePairs,
  scores: ArrayLike<number>,
  options: Pick<BellTreeOptions, "startPenalty"> = {},
): Resolution {
  const antecedent = bellTree(pairs, scores, { ...options, best: 1, beam: 1 })[0]?.antecedent ?? new Int32Array(0);
  const confidence = new Float32Array(antecedent.length);
  pairs.anaphor.forEach((anaphor, pair) => {
    if (pairs.antecedent[pair] === antecedent[anaphor]) confidence[anaphor] = scores[pair] ?? 0;
  });
  return { clusters: clustersOf(antecedent), antecedent, confidence };
}
