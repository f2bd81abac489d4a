import { type Dense, dense, type Heap, squash } from "@coref/kernels";
import { MAX_WORDS } from "./shape.js";

/** One direction of a trainable LSTM layer. Its outputs are one half of each row of `y`. */
export interface Lstm {
  readonly input: Dense;
  readonly recurrent: Dense;
  forward(y: Float32Array, x: Float32Array, length: number): void;
  backward(dy: Float32Array, x: Float32Array, length: number, dx: Float32Array): void;
}

export function lstm(heap: Heap, inputs: number, units: number, reversed: boolean, random: () => number): Lstm {
  const width = 4 * units;
  const input = dense(heap, inputs, width, random);
  const recurrent = dense(heap, units, width, random);
  input.bias.values.fill(1, units, 2 * units);
  const gates = heap.floats(MAX_WORDS * width);
  const states = heap.floats(MAX_WORDS * units);
  /** For each word, the output of the word read before it. */
  const previous = heap.floats(MAX_WORDS * units);
  const [zero, output, dOutput] = [heap.floats(units), heap.floats(units), heap.floats(units)];
  const dState = new Float32Array(units);
  const { multiply, cell } = heap.kernels;
  const half = reversed ? units : 0;
  const step = reversed ? -1 : 1;
  const row = (array: Float32Array, word: number, size: number): number => array.byteOffset + 4 * word * size;
  return {
    input,
    recurrent,
    forward(y, x, length) {
      input.forward(gates, x, length);
      output.fill(0);
      for (let count = 0, word = reversed ? length - 1 : 0; count < length; count++, word += step) {
        previous.set(output, word * units);
        multiply(
          row(gates, word, width),
          output.byteOffset,
          recurrent.weights.values.byteOffset,
          1,
          units,
          width,
          0,
          4,
        );
        const before = count ? row(states, word - step, units) : zero.byteOffset;
        cell(row(gates, word, width), before, row(states, word, units), output.byteOffset, units);
        y.set(output, 2 * word * units + half);
      }
    },
    backward(dy, x, length, dx) {
      dOutput.fill(0);
      dState.fill(0);
      for (let count = length - 1, word = reversed ? 0 : length - 1; count >= 0; count--, word -= step) {
        // The gates are overwritten by their gradients. The slopes are those of the true tanh, which is very close.
        for (let unit = 0, at = word * width; unit < units; unit++, at++) {
          const i = gates[at]!;
          const f = gates[at + units]!;
          const o = gates[at + 2 * units]!;
          const g = gates[at + 3 * units]!;
          const state = squash(states[word * units + unit]!);
          const dh = dOutput[unit]! + dy[2 * word * units + half + unit]!;
          const dc = dState[unit]! + dh * o * (1 - state * state) + 1e-18;
          gates[at] = dc * g * i * (1 - i);
          gates[at + units] = count ? dc * states[(word - step) * units + unit]! * f * (1 - f) : 0;
          gates[at + 2 * units] = dh * state * o * (1 - o);
          gates[at + 3 * units] = dc * i * (1 - g * g);
          dState[unit] = dc * f;
        }
        dOutput.fill(0);
        multiply(dOutput.byteOffset, row(gates, word, width), recurrent.transposed, 1, width, units, 0, 4);
      }
      input.backward(gates, x, length, dx);
      multiply(
        recurrent.weights.gradient.byteOffset,
        previous.byteOffset,
        gates.byteOffset,
        units,
        length,
        width,
        4,
        4 * units,
      );
    },
  };
}
