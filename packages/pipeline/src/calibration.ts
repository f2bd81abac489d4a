import { NA, type Resolution } from "@coref/core";
import type { ScoredPairs } from "@coref/entity-agent";
import { anaphorRanges, profilesOf, TYPES } from "@coref/features";

const logOdds = (chance: number): number => Math.log((chance + 0.005) / (1.005 - chance)) / 3;

/** Visits each link with the evidence for it: how its anaphor's probability is spread, and what kind of link it is. */
function eachLink(
  scored: ScoredPairs,
  { clusters, antecedent }: Resolution,
  visit: (anaphor: number, evidence: number[]) => void,
): void {
  const { all } = profilesOf(scored.doc, scored.mentions);
  const home = new Int32Array(all.length);
  clusters.forEach((cluster, id) => cluster.forEach((mention) => (home[mention] = id)));
  for (const { start, end } of anaphorRanges(scored)) {
    const anaphor = scored.anaphor[start]!;
    const [a, b] = [antecedent[anaphor] === NA ? undefined : all[antecedent[anaphor]!], all[anaphor]];
    if (!a || !b) continue;
    // Long phrases are likelier to have the wrong bounds.
    const length = ({ mention }: typeof a): number => Math.log(mention.end - mention.start);
    const evidence = [1, length(a), length(b), +(a.pronoun !== undefined), +(a.type === "name"), +(a.head === b.head)];
    for (const type of TYPES) evidence.push(+(b.type === type));
    for (const column of scored.columns) {
      let [inside, best, rival] = [0, 0, 0];
      for (let pair = start + 1; pair < end; pair++) {
        if (home[scored.antecedent[pair]!] !== home[anaphor]) rival = Math.max(rival, column[pair]!);
        else [inside, best] = [inside + column[pair]!, Math.max(best, column[pair]!)];
      }
      evidence.push(
        logOdds(Math.min(1, inside)),
        logOdds(best),
        logOdds(rival),
        logOdds(column[start]!),
        +(best === 0),
      );
    }
    visit(anaphor, evidence);
  }
}

function chanceOf(weights: readonly number[], evidence: readonly number[]): number {
  return 1 / (1 + Math.exp(-evidence.reduce((total, value, at) => total + value * (weights[at] ?? 0), 0)));
}

/** Replaces each link's score by the chance that it is right. */
export function calibrated(weights: readonly number[], scored: ScoredPairs, resolution: Resolution): Resolution {
  const confidence = new Float32Array(resolution.confidence.length);
  eachLink(scored, resolution, (anaphor, evidence) => (confidence[anaphor] = chanceOf(weights, evidence)));
  return { ...resolution, confidence };
}

export interface CheckedLinks {
  readonly scored: ScoredPairs;
  readonly resolution: Resolution;
  isRight(antecedent: number, anaphor: number): boolean;
}

const STEPS = 200;

/** Logistic regression, by full-batch AdaGrad, on links from documents that the models have not seen. */
export function fitCalibration(documents: readonly CheckedLinks[]): number[] {
  const links: { readonly evidence: number[]; readonly right: number }[] = [];
  for (const { scored, resolution, isRight } of documents) {
    eachLink(scored, resolution, (anaphor, evidence) =>
      links.push({ evidence, right: +isRight(resolution.antecedent[anaphor]!, anaphor) }),
    );
  }
  const weights = (links[0]?.evidence ?? []).map(() => 0);
  const squares = new Float64Array(weights.length).fill(1);
  for (let step = 0; step < STEPS; step++) {
    const gradient = Float64Array.from(weights);
    for (const { evidence, right } of links) {
      const error = chanceOf(weights, evidence) - right;
      for (let at = 0; at < evidence.length; at++) gradient[at]! += error * (evidence[at] ?? 0);
    }
    gradient.forEach((g, at) => (weights[at] = (weights[at] ?? 0) - (0.5 * g) / Math.sqrt((squares[at]! += g * g))));
  }
  return weights.map((weight) => +weight.toFixed(5));
}
