import { type Kernels, squash } from "./kernels.js";

const round = Math.fround;

/** Rounds where 32-bit arithmetic does, so that the results equal WebAssembly's to the bit. */
function squash32(value: number): number {
  const x = Math.max(-3, Math.min(3, value));
  const square = round(x * x);
  return Math.abs(x) === 3 ? squash(x) : round(round(x * round(27 + square)) / round(27 + round(9 * square)));
}

/** The kernels for engines that lack WebAssembly SIMD, and for pages whose security policy forbids it. */
export function plainKernels(buffer: ArrayBuffer): Kernels {
  const floats = new Float32Array(buffer);
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  const kernels: Kernels = {
    projectRows(out, bias, x, w, inner, columns, rows, scale) {
      for (let row = 0; row < rows + (rows & 1); row++)
        kernels.project(out + 4 * row * columns, bias, x + 2 * row * inner, w, inner, columns, scale);
    },
    products(out, a, b, length) {
      for (let k = 0; k < length; k++) floats[(out >> 2) + k] = floats[(a >> 2) + k]! * floats[(b >> 2) + k]!;
    },
    gather(out, table, rows, count, columns) {
      for (let k = 0; k < count; k++) {
        const from = (table >> 2) + integers[(rows >> 2) + k]! * columns;
        for (let column = 0; column < columns; column++) floats[(out >> 2) + column]! += floats[from + column]!;
      }
    },
    rectify(x, length) {
      for (let at = x >> 2; at < (x >> 2) + length; at++) if (!(floats[at]! > 0)) floats[at] = 0;
    },
    multiply(out, a, b, rows, inner, columns, rowStep, innerStep) {
      for (let row = 0; row < rows; row++) {
        const to = (out >> 2) + row * columns;
        for (let k = 0; k < inner; k++) {
          const x = floats[(a + row * rowStep + k * innerStep) >> 2]!;
          const from = (b >> 2) + k * columns;
          for (let column = 0; column < columns; column++) floats[to + column]! += round(x * floats[from + column]!);
        }
      }
    },
    project(out, base, x, w, inner, columns, scale) {
      for (let column = 0; column < columns; column++) {
        let total = 0;
        let at = (w >> 1) + (column & ~15) * inner + 2 * (column & 15);
        for (let k = x >> 1; k < (x >> 1) + inner; k += 2, at += 32) {
          total = (total + shorts[k]! * shorts[at]! + shorts[k + 1]! * shorts[at + 1]!) | 0;
        }
        floats[(out >> 2) + column] = floats[(base >> 2) + column]! + round(round(total) * round(scale));
      }
    },
    cell(gates, before, after, output, units) {
      for (let unit = 0; unit < units; unit++) {
        const at = (gates >> 2) + unit;
        for (let g = at; g < at + 3 * units; g += units) floats[g] = 0.5 + 0.5 * squash32(0.5 * floats[g]!);
        floats[at + 3 * units] = squash32(floats[at + 3 * units]!);
        const kept = round(floats[at + units]! * floats[(before >> 2) + unit]!);
        const state = round(kept + round(floats[at]! * floats[at + 3 * units]!));
        floats[(after >> 2) + unit] = state;
        floats[(output >> 2) + unit] = floats[at + 2 * units]! * squash32(state);
      }
    },
    quantise(out, x, length, scale) {
      for (let k = 0; k < length; k++) {
        shorts[(out >> 1) + k] = Math.max(-32768, Math.min(32767, round(floats[(x >> 2) + k]! * round(scale))));
      }
    },
  };
  return kernels;
}
