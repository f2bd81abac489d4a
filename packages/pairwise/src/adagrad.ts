import { type LabelledPairs, type Random, shuffled } from "@coref/core";
import { anaphorRanges, featuresOf } from "@coref/features";
import { anaphorSlots, MOST_SLOTS, pairSlots, TABLE_SIZE } from "./conjunctions.js";
import type { Loss } from "./losses.js";

export interface TrainingOptions {
  readonly epochs?: number;
  readonly rate?: number;
  /** The L1 penalty, against gradients summed over one pass through the data. */
  readonly l1?: number;
}

/** Gradients smaller than this change nothing that matters, and most are. */
const NEGLIGIBLE = 0.003;
const DAMPING = 1;

/** AdaGrad with L1, in its dual-averaging form (Duchi et al., 2011), which gives exact zeros. */
export function fit(
  data: readonly LabelledPairs[],
  loss: Loss,
  random: Random,
  options: TrainingOptions,
): Float32Array {
  const { epochs = 4, rate = 0.045, l1 = 0.5 } = options;
  const weights = new Float32Array(TABLE_SIZE);
  // The sums of each slot's gradients and of their squares, side by side.
  const sums = new Float32Array(2 * TABLE_SIZE);
  const slots = new Int32Array(MOST_SLOTS);
  const examples = data.flatMap(({ pairs, labels }) => {
    const features = featuresOf(pairs);
    return anaphorRanges(pairs).map(({ start, end }) => ({
      pairs,
      features,
      start,
      labels: labels.subarray(start, end),
    }));
  });
  const most = examples.reduce((longest, { labels }) => Math.max(longest, labels.length), 0);
  const [scores, gradient] = [new Float64Array(most), new Float64Array(most)];
  let penalty = 0;
  const total = (size: number): number => {
    let sum = 0;
    for (let at = 0; at < size; at++) sum += weights[slots[at]!]!;
    return sum;
  };
  const step = (size: number, g: number): void => {
    for (let at = 0; at < size; at++) {
      const slot = slots[at]!;
      const sum = (sums[2 * slot]! += g);
      const excess = Math.abs(sum) - penalty;
      const squares = (sums[2 * slot + 1]! += g * g);
      weights[slot] = excess > 0 ? (-Math.sign(sum) * rate * excess) / Math.sqrt(DAMPING + squares) : 0;
    }
  };
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { pairs, features, start, labels } of shuffled(examples, random)) {
      const { length } = labels;
      const anaphor = pairs.anaphor[start]!;
      penalty += l1 / examples.length;
      const shared = total(anaphorSlots(slots, features, anaphor));
      for (let at = 0; at < length; at++)
        scores[at] = total(pairSlots(slots, features, pairs, start + at)) + (at ? shared : 0);
      loss(scores.subarray(0, length), labels, gradient.subarray(0, length));
      let linked = 0;
      for (let at = 0; at < length; at++) {
        if (Math.abs(gradient[at]!) < NEGLIGIBLE) continue;
        step(pairSlots(slots, features, pairs, start + at), gradient[at]!);
        if (at) linked += gradient[at]!;
      }
      if (linked) step(anaphorSlots(slots, features, anaphor), linked);
    }
  }
  return weights.map((weight, slot) => (Math.abs(sums[2 * slot]!) > penalty ? weight : 0));
}
