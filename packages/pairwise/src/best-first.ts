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

/** The best point of a line in steps from `start`. It goes each way until two steps running gain nothing. */
export function climb(
  start: number,
  step: number,
  quality: (value: number) => number,
): { value: number; merit: number } {
  let best = { value: start, merit: quality(start) };
  for (const stride of [-step, step]) {
    for (let value = start + stride; Math.abs(value - best.value) < 2.5 * step; value += stride) {
      const merit = quality(value);
      if (merit > best.merit) best = { value, merit };
    }
  }
  return best;
}

/** The threshold for which `quality` is highest. */
export function tuneThreshold(quality: (threshold: Threshold) => number): Threshold {
  const peaks = [1, 0.5, 0].map((againstNew) => ({
    againstNew,
    ...climb(-0.75, 0.25, (margin) => quality({ margin, againstNew })),
  }));
  const { value, againstNew } = peaks.reduce((best, peak) => (peak.merit > best.merit ? peak : best));
  return { margin: value, againstNew };
}
