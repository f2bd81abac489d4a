import { createRandom } from "@coref/core";
import { expect, it } from "vitest";
import { assemble } from "../scripts/assembly.js";
import { BINARY } from "../src/binary.js";
import { createHeap, packWeights } from "../src/index.js";

it("ships the binary that its source gives, small enough for a browser's main thread", async () => {
  expect(await assemble()).toBe(BINARY);
  expect(atob(BINARY).length).toBeLessThan(4096);
});

function everyKernel(accelerate) {
  const random = createRandom(3);
  const heap = createHeap(1 << 20, { accelerate });
  const filled = (array, range) => (array.forEach((_, at) => (array[at] = range * (2 * random() - 1))), array);
  const [a, b, out, gates, state, output, projected] = [35, 224, 160, 64, 16, 16, 64].map((length) =>
    filled(heap.floats(length), 4),
  );
  const [x, w, rows] = [heap.shorts(16), heap.shorts(1024), heap.integers(2)];
  const weights = filled(new Int16Array(1024), 2000);
  const inputs = { a: [...a], b: [...b], out: [...out], weights };
  packWeights(w, weights, 16, 64);
  rows.set([3, 1]);
  const { multiply, cell, quantise, project, gather, rectify } = heap.kernels;
  multiply(out.byteOffset, a.byteOffset, b.byteOffset, 5, 7, 32, 28, 4);
  cell(gates.byteOffset, state.byteOffset, state.byteOffset, output.byteOffset, 16);
  quantise(x.byteOffset, output.byteOffset, 16, 2048);
  project(projected.byteOffset, heap.floats(64).byteOffset, x.byteOffset, w.byteOffset, 16, 64, 0.001);
  const both = heap.floats(64);
  heap.kernels.projectRows(both.byteOffset, b.byteOffset, x.byteOffset, w.byteOffset, 8, 32, 2, 0.001);
  heap.kernels.products(state.byteOffset, a.byteOffset, b.byteOffset, 16);
  gather(gates.byteOffset, b.byteOffset, rows.byteOffset, 2, 32);
  rectify(gates.byteOffset, 64);
  return {
    accelerated: heap.accelerated,
    inputs,
    results: [out, x, projected, gates, state, both].map((array) => [...array]),
  };
}

it("gives the same bits with and without WebAssembly", () => {
  const [fast, plain] = [everyKernel(true), everyKernel(false)];
  expect([fast.accelerated, plain.accelerated]).toEqual([true, false]);
  expect(fast.results).toEqual(plain.results);
});

it("multiplies as the definition says", () => {
  const {
    inputs,
    results: [out, x, projected],
  } = everyKernel(true);
  const total = (length, term) => Array.from({ length }, (_, k) => term(k)).reduce((sum, value) => sum + value);
  out.forEach((value, at) =>
    expect(value).toBeCloseTo(
      inputs.out[at] + total(7, (k) => inputs.a[7 * (at >> 5) + k] * inputs.b[32 * k + (at & 31)]),
      3,
    ),
  );
  projected.forEach((value, at) =>
    expect(value).toBeCloseTo(total(16, (k) => x[k] * inputs.weights[64 * k + at]) / 1000, 1),
  );
});
