/** The inner loops of the neural models. Arrays are given by their addresses in bytes within one heap. */
export interface Kernels {
  /**
   * `out[rows × columns] += a[rows × inner] · b[inner × columns]` in 32-bit floats, with `columns` a multiple of 16.
   * The steps through `a` are in bytes, and swapping them transposes it.
   */
  multiply(
    out: number,
    a: number,
    b: number,
    rows: number,
    inner: number,
    columns: number,
    rowStep: number,
    innerStep: number,
  ): void;
  /** `out = base + scale · (x · w)`, with `x` and `w` in 16-bit integers and `w` laid out by `packWeights`. */
  project(out: number, base: number, x: number, w: number, inner: number, columns: number, scale: number): void;
  /** `project` for each of `rows` rows of `x`, from one `bias`. An odd number of rows is rounded up. */
  projectRows(
    out: number,
    bias: number,
    x: number,
    w: number,
    inner: number,
    columns: number,
    rows: number,
    scale: number,
  ): void;
  /** `out = a ⊙ b`, with `length` a multiple of 4. */
  products(out: number, a: number, b: number, length: number): void;
  /**
   * One step of an LSTM, with `units` a multiple of 4. `gates` holds the input, forget and output gates and the
   * candidate, and is left holding them squashed. `before` and `after` are the cell's state.
   */
  cell(gates: number, before: number, after: number, output: number, units: number): void;
  /** `out = x · scale`, cut to 16-bit integers, with `length` a multiple of 8. */
  quantise(out: number, x: number, length: number, scale: number): void;
  /** Adds to `out` the rows of `table` whose numbers `rows` lists, with `columns` a multiple of 32. */
  gather(out: number, table: number, rows: number, count: number, columns: number): void;
  /** Sets negative values to 0, with `length` a multiple of 4. */
  rectify(x: number, length: number): void;
}

/** The tanh of `cell`: a Padé approximant, which meets ±1 with no slope at ±3. */
export function squash(value: number): number {
  const x = value < -3 ? -3 : value > 3 ? 3 : value;
  return (x * (27 + x * x)) / (27 + 9 * x * x);
}

/** Orders a matrix as `project` reads it: 16 columns at a time, and in them two rows at a time. */
export function packWeights(out: Int16Array, weights: Int16Array, inner: number, columns: number): void {
  let at = 0;
  for (let block = 0; block < columns; block += 16) {
    for (let k = 0; k < inner; k += 2) {
      for (let column = block; column < block + 16; column++) {
        out[at++] = weights[k * columns + column]!;
        out[at++] = weights[(k + 1) * columns + column]!;
      }
    }
  }
}
