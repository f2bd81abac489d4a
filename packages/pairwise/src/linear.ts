import {
  type Contribution,
  NA,
  packBundle,
  type Pairs,
  type PairwiseModel,
  type PairwisePlugin,
  unpackBundle,
} from "@coref/core";
import { anaphorRanges, FEATURE_SET, featuresOf, mentionFeatureNames, pairFeatureNames, TYPES } from "@coref/features";
import { fit, type TrainingOptions } from "./adagrad.js";
import { anaphorSlots, antecedentSlots, MOST_SLOTS, pairSlots, TABLE_SIZE } from "./conjunctions.js";
import { classificationLoss, normalise, rankingLoss, sigmoid, softmaxLoss } from "./losses.js";

const LOSSES = { classification: classificationLoss, ranking: rankingLoss, softmax: softmaxLoss };
export type LossName = keyof typeof LOSSES;

/** Weights are kept in 16 bits, which halves the memory that scoring has to reach into. */
const UNIT = 1 / 4096;
/** A mention is a candidate many times over, so its own part of the score is kept for a while. */
const REMEMBERED = 2048;

/** A linear model over the paper's features. Its id is the name of its loss. */
export function linearPlugin(loss: LossName, options: TrainingOptions = {}): PairwisePlugin {
  return {
    id: loss,
    version: 1,
    train(data, random) {
      const fitted = fit(data, LOSSES[loss], random, options);
      const weights = new Int16Array(TABLE_SIZE);
      fitted.forEach((weight, slot) => (weights[slot] = Math.max(-32767, Math.min(32767, Math.round(weight / UNIT)))));
      return linearModel(loss, weights, FEATURE_SET);
    },
    load(bytes) {
      const bundle = unpackBundle<{ readonly featureSet: number }>(bytes);
      const [slots, values] = [bundle.get("slots", Int32Array), bundle.get("values", Int16Array)];
      const weights = new Int16Array(TABLE_SIZE);
      for (let at = 0; at < slots.length; at++) weights[slots[at]!] = values[at]!;
      return linearModel(loss, weights, bundle.meta.featureSet);
    },
  };
}

function linearModel(loss: LossName, weights: Int16Array, featureSet: number): PairwiseModel {
  const slots = new Int32Array(MOST_SLOTS);
  const [known, sums] = [new Int32Array(REMEMBERED), new Float64Array(REMEMBERED)];
  const total = (from: number, to: number): number => {
    let sum = 0;
    for (let at = from; at < to; at++) sum += weights[slots[at]!]!;
    return sum * UNIT;
  };
  return {
    score(pairs) {
      const features = featuresOf(pairs, featureSet);
      const scores = new Float32Array(pairs.anaphor.length);
      known.fill(-1);
      const asAntecedent = (mention: number, type: number): number => {
        const key = mention * TYPES.length + type;
        const at = key % REMEMBERED;
        if (known[at] !== key) sums[at] = total(0, antecedentSlots(slots, features, mention, type));
        known[at] = key;
        return sums[at]!;
      };
      for (const { start, end } of anaphorRanges(pairs)) {
        const shared = end - start > 1 ? total(0, anaphorSlots(slots, features, pairs.anaphor[start]!)) : 0;
        for (let pair = start; pair < end; pair++) {
          const rest =
            pair > start ? shared + asAntecedent(pairs.antecedent[pair]!, features.types[pairs.anaphor[pair]!]!) : 0;
          const score = total(0, pairSlots(slots, features, pairs, pair, false)) + rest;
          scores[pair] = loss === "softmax" ? score : sigmoid(score);
        }
        if (loss === "softmax") normalise(scores, start, end);
      }
      return scores;
    },
    save() {
      const used: number[] = [];
      weights.forEach((weight, slot) => weight && used.push(slot));
      return packBundle(
        { featureSet },
        { slots: Int32Array.from(used), values: Int16Array.from(used, (slot) => weights[slot]!) },
      );
    },
    explain(pairs: Pairs, pair: number): Contribution[] {
      const features = featuresOf(pairs, featureSet);
      const [antecedent, anaphor] = [pairs.antecedent[pair]!, pairs.anaphor[pair]!];
      const shares = (names: readonly string[], prefix: string, from: number, each: number): Contribution[] =>
        names.map((name, at) => ({ feature: prefix + name, weight: total(from + at * each, from + (at + 1) * each) }));
      pairSlots(slots, features, pairs, pair);
      if (antecedent === NA) return shares(mentionFeatureNames(pairs, anaphor), "anaphor's ", 0, 2);
      const names = pairFeatureNames(pairs, pair);
      const own = [
        ...shares(names, "", 0, 3),
        ...shares(mentionFeatureNames(pairs, antecedent), "antecedent's ", 3 * names.length, 2),
      ];
      anaphorSlots(slots, features, anaphor);
      return [...own, ...shares(mentionFeatureNames(pairs, anaphor), "anaphor's ", 0, 2)];
    },
  };
}

export const classification = /* @__PURE__ */ linearPlugin("classification");
export const ranking = /* @__PURE__ */ linearPlugin("ranking");
export const softmaxRanking = /* @__PURE__ */ linearPlugin("softmax");
