import type { Heap } from "@coref/kernels";
import { AS_DEPENDENT, AS_HEAD, DISTANCE_COLUMN, KEY, MAX_WORDS, padded, QUERY, ROW, WIDTH } from "./shape.js";

/** Gives a function that scores every head for every word, as rows of `padded(length)`. */
export function arcScorer(heap: Heap): (rows: Float32Array, length: number) => Float32Array {
  const keys = heap.floats(WIDTH * padded(MAX_WORDS));
  const scores = heap.floats(MAX_WORDS * padded(MAX_WORDS));
  return (rows, length) => {
    const stride = padded(length);
    for (let word = 0; word < length; word++) {
      const row = word * ROW;
      for (let k = 0; k < WIDTH; k++) keys[k * stride + word] = rows[row + KEY + k]!;
      for (let head = 0; head < length; head++) {
        scores[word * stride + head] = rows[row + DISTANCE_COLUMN[head - word + MAX_WORDS]!]!;
      }
    }
    heap.kernels.multiply(
      scores.byteOffset,
      rows.byteOffset + 4 * QUERY,
      keys.byteOffset,
      length,
      WIDTH,
      stride,
      4 * ROW,
      4,
    );
    return scores;
  };
}

/** The hidden layer from which each word's relation to its head is told. */
export function labelInputs(out: Float32Array, rows: Float32Array, heads: ArrayLike<number>): void {
  for (let word = 0; word < heads.length; word++) {
    const own = word * ROW + AS_DEPENDENT;
    const other = heads[word]! * ROW + AS_HEAD;
    for (let k = 0; k < WIDTH; k++) {
      const total = rows[own + k]! + rows[other + k]!;
      out[word * WIDTH + k] = (total + Math.abs(total)) / 2;
    }
  }
}

export function argmax(values: Float32Array, start: number, length: number): number {
  let best = start;
  for (let at = start + 1; at < start + length; at++) if (values[at]! > values[best]!) best = at;
  return best - start;
}
