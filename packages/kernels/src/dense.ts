import type { Heap } from "./heap.js";

/** Trainable numbers, with Adam's two moments (Kingma and Ba, 2015). */
export interface Parameter {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  readonly mean: Float32Array;
  readonly variance: Float32Array;
}

/** `length` values drawn evenly from ±`range`. */
export function parameter(heap: Heap, length: number, range: number, random: () => number): Parameter {
  const values = heap.floats(length);
  for (let at = 0; at < length; at++) values[at] = (2 * random() - 1) * range;
  return { values, gradient: heap.floats(length), mean: new Float32Array(length), variance: new Float32Array(length) };
}

/** One step of Adam on a range of values, which also clears their gradient. Warm `rate` up from 0. */
export function adam(
  { values, gradient, mean, variance }: Parameter,
  rate: number,
  from = 0,
  to = values.length,
): void {
  for (let at = from; at < to; at++) {
    const g = gradient[at]!;
    // The tiny terms keep idle moments out of the denormal range, where arithmetic is very slow.
    const m = (mean[at] = 0.9 * mean[at]! + 0.1 * g + 1e-20);
    const v = (variance[at] = 0.98 * variance[at]! + 0.02 * g * g + 1e-20);
    values[at]! -= (rate * m) / (Math.sqrt(v) + 1e-6);
    gradient[at] = 0;
  }
}

/** A trainable `y = x · W + b`, over the first `rows` rows of arrays in the heap. Both widths are multiples of 16. */
export interface Dense {
  readonly weights: Parameter;
  readonly bias: Parameter;
  forward(y: Float32Array, x: Float32Array, rows: number): void;
  /** Adds to the gradients of the weights and the bias, and to `dx` if it is given. */
  backward(dy: Float32Array, x: Float32Array, rows: number, dx?: Float32Array): void;
  /** The address of Wᵀ. */
  readonly transposed: number;
  /** Takes a step of Adam. With a rate of 0 it only takes note of values that were set by hand. */
  update(rate: number): void;
}

export function dense(heap: Heap, inputs: number, outputs: number, random: () => number): Dense {
  const weights = parameter(heap, inputs * outputs, Math.sqrt(6 / (inputs + outputs)), random);
  const bias = parameter(heap, outputs, 0, random);
  const transposed = heap.floats(inputs * outputs);
  const one = heap.floats(1).fill(1);
  const { multiply } = heap.kernels;
  const transpose = (): void => {
    const { values } = weights;
    for (let k = 0; k < inputs; k++)
      for (let c = 0; c < outputs; c++) transposed[c * inputs + k] = values[k * outputs + c]!;
  };
  transpose();
  return {
    weights,
    bias,
    transposed: transposed.byteOffset,
    forward(y, x, rows) {
      for (let row = 0; row < rows; row++) y.set(bias.values, row * outputs);
      multiply(y.byteOffset, x.byteOffset, weights.values.byteOffset, rows, inputs, outputs, 4 * inputs, 4);
    },
    backward(dy, x, rows, dx) {
      multiply(weights.gradient.byteOffset, x.byteOffset, dy.byteOffset, inputs, rows, outputs, 4, 4 * inputs);
      multiply(bias.gradient.byteOffset, one.byteOffset, dy.byteOffset, 1, rows, outputs, 0, 0);
      if (dx) multiply(dx.byteOffset, dy.byteOffset, transposed.byteOffset, rows, outputs, inputs, 4 * outputs, 4);
    },
    update(rate) {
      adam(weights, rate);
      adam(bias, rate);
      transpose();
    },
  };
}
