import { type Bundle, mix, type Random, type Section, shuffled } from "@coref/core";

/** A linear model over hashed features, with one weight for each class. */
export interface Linear {
  readonly classes: number;
  readonly weights: Float32Array | Int16Array;
  readonly scale: number;
}

/** Hashed features that are present, and real values such as a word's vector. */
export interface Input {
  readonly features: readonly number[];
  readonly dense?: Float32Array | undefined;
}

/** The classes of all the inputs compete, and `truth` counts through them all. */
export interface Choice {
  readonly inputs: readonly Input[];
  readonly truth: number;
}

/** The first rows are kept for the real values. */
const DENSE_ROWS = 128;

/** A feature: the number of its template, and up to three hashed values. */
export function feature(template: number, a = 0, b = 0, c = 0): number {
  return mix(mix(mix(template, a), b), c);
}

function rowOf({ weights, classes }: Linear, hash: number): number {
  return (DENSE_ROWS + (hash & (weights.length / classes - DENSE_ROWS - 1))) * classes;
}

export function logits({ classes, weights, scale }: Linear, { features, dense }: Input): number[] {
  const mask = weights.length / classes - DENSE_ROWS - 1;
  const totals: number[] = [];
  for (let c = 0; c < classes; c++) {
    let total = 0;
    for (let at = 0; at < features.length; at++)
      total += weights[(DENSE_ROWS + ((features[at] ?? 0) & mask)) * classes + c]!;
    if (dense) for (let k = 0; k < dense.length; k++) total += dense[k]! * weights[k * classes + c]!;
    totals.push(total * scale);
  }
  return totals;
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

const EPOCHS = 5;
const RATE = 0.12;
const FEATURE_DROPOUT = 0.15;

/** Softmax regression by AdaGrad, in a table of 2^`bits` features. */
export function trainLinear(choices: readonly Choice[], classes: number, bits: number, random: Random): Linear {
  const weights = new Float32Array((DENSE_ROWS + 2 ** bits) * classes);
  const squares = new Float32Array(weights.length).fill(0.1);
  const model = { classes, weights, scale: 1 };
  const step = (at: number, gradient: number): void => {
    weights[at]! -= (RATE * gradient) / Math.sqrt((squares[at]! += gradient * gradient));
  };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { inputs, truth } of shuffled(choices, random)) {
      const salt = Math.floor(random() * 2 ** 31);
      const shown = inputs.map(({ features, dense }) => ({
        features: features.filter((hash) => (mix(hash, salt) & 1023) >= 1024 * FEATURE_DROPOUT),
        dense,
      }));
      const chances = softmax(shown.flatMap((input) => logits(model, input)));
      shown.forEach(({ features, dense }, index) => {
        for (let c = 0; c < classes; c++) {
          const gradient = (chances[index * classes + c] ?? 0) - +(index * classes + c === truth);
          if (Math.abs(gradient) < 1e-3) continue;
          for (const hash of features) step(rowOf(model, hash) + c, gradient);
          dense?.forEach((value, k) => step(k * classes + c, gradient * value));
        }
      });
    }
  }
  return model;
}

const STORED_SCALE = 1 / 2048;

export function packLinear({ weights, scale }: Linear): Section {
  const kept = (1 - FEATURE_DROPOUT) * scale;
  return Int16Array.from(weights, (weight) =>
    Math.max(-32767, Math.min(32767, Math.round((weight * kept) / STORED_SCALE))),
  );
}

export function unpackLinear(bundle: Bundle<unknown>, name: string, classes: number): Linear {
  return { classes, weights: bundle.get(name, Int16Array), scale: STORED_SCALE };
}
