/** One anaphor's loss, given its candidates' scores with NA first. It writes the gradient for each score. */
export type Loss = (scores: Float64Array, labels: Uint8Array, gradient: Float64Array) => number;

export function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

function logistic(scores: Float64Array, at: number, label: number, gradient: Float64Array): number {
  const chance = sigmoid(scores[at]!);
  gradient[at] = chance - label;
  return -Math.log(label ? chance : 1 - chance);
}

/** Clark and Manning (2015), section 2.1: every pair is classified on its own. */
export const classificationLoss: Loss = (scores, labels, gradient) =>
  labels.reduce((total, label, at) => total + logistic(scores, at, label, gradient), 0);

/** Section 2.2: only the best true antecedent and the best false one count. */
export const rankingLoss: Loss = (scores, labels, gradient) => {
  gradient.fill(0);
  const best = [-1, -1];
  labels.forEach((label, at) => {
    if (scores[at]! > (scores[best[label] ?? -1] ?? -Infinity)) best[label] = at;
  });
  return best.reduce((total, at, label) => total + (at < 0 ? 0 : logistic(scores, at, label, gradient)), 0);
};

/** Turns scores into probabilities that sum to 1, in place. */
export function normalise(scores: Float32Array | Float64Array, start = 0, end = scores.length): void {
  let [top, total] = [-Infinity, 0];
  for (let at = start; at < end; at++) top = Math.max(top, scores[at]!);
  for (let at = start; at < end; at++) total += scores[at] = Math.exp(scores[at]! - top);
  for (let at = start; at < end; at++) scores[at]! /= total;
}

/** The marginal likelihood of the true antecedents (Durrett and Klein, 2013). */
export const softmaxLoss: Loss = (scores, labels, gradient) => {
  gradient.set(scores);
  normalise(gradient);
  const mass = labels.reduce((total, label, at) => total + label * gradient[at]!, 1e-30);
  labels.forEach((label, at) => (gradient[at]! *= 1 - label / mass));
  return -Math.log(mass);
};
