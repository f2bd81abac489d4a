import { clustersOf, NA, type Pairs, type Resolution } from "@coref/core";
import { anaphorRanges } from "@coref/features";

/** A mention links to its best candidate when that one's log odds, less `againstNew` times NA's, pass `margin`. */
export interface Threshold {
  readonly margin: number;
  readonly againstNew: number;
}

export function logOdds(chance: number): number {
  return Math.log((chance + 1e-6) / (1 - chance + 1e-6));
}

/** Best-first clustering (Ng and Cardie, 2002). */
export function bestFirst(
  pairs: Pick<Pairs, "mentions" | "antecedent" | "anaphor">,
  scores: Float32Array,
  { margin, againstNew }: Threshold = { margin: 0, againstNew: 1 },
): Resolution {
  const antecedent = new Int32Array(pairs.mentions.length).fill(NA);
  const confidence = new Float32Array(pairs.mentions.length);
  for (const { start, end } of anaphorRanges(pairs)) {
    let best = start + 1;
    for (let pair = best + 1; pair < end; pair++) if (scores[pair]! > scores[best]!) best = pair;
    if (best >= end || logOdds(scores[best]!) - againstNew * logOdds(scores[start]!) <= margin) continue;
    antecedent[pairs.anaphor[start]!] = pairs.antecedent[best]!;
    confidence[pairs.anaphor[start]!] = scores[best]!;
  }
  return { clusters: clustersOf(antecedent), antecedent, confidence };
}

/** The threshold on a grid for which `quality` is highest. */
export function tuneThreshold(quality: (threshold: Threshold) => number): Threshold {
  const margins = Array.from({ length: 17 }, (_, step) => step / 4 - 2.5);
  const grid = [0, 0.5, 1].flatMap((againstNew) => margins.map((margin) => ({ margin, againstNew })));
  // Among equals, the one nearest to the plain rule wins.
  const merits = grid.map(
    (threshold) => quality(threshold) - 1e-9 * (Math.abs(threshold.margin) + 1 - threshold.againstNew),
  );
  return grid[merits.indexOf(Math.max(...merits))] ?? { margin: 0, againstNew: 1 };
}
