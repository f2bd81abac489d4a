// The kernels in WebAssembly's text format. `src/plain.ts` says the same in JavaScript. Addresses are in bytes.
import wabt from "wabt";

const range = (length, line) => Array.from({ length }, (_, index) => line(index)).join("\n");
const get = (name) => `(local.get $${name})`;
const int = (value) => `(i32.const ${value})`;
const add = (a, b) => `(i32.add ${a} ${b})`;
const mul = (a, b) => `(i32.mul ${a} ${b})`;
const set = (name, value) => `(local.set $${name} ${value})`;
const step = (name, by) => set(name, add(get(name), by));
const declare = (kind, type, names) =>
  names
    .split(" ")
    .map((name) => `(${kind} $${name} ${type})`)
    .join(" ");
const vectors = (count) => range(count, (index) => `(local $v${index} v128)`);
const load = (address, offset = 0) => `(v128.load offset=${offset} ${address})`;
const store = (address, offset, value) => `(v128.store offset=${offset} ${address} ${value})`;
const splat = (value) => `(v128.const f32x4 ${value} ${value} ${value} ${value})`;
const f = (operation, ...operands) => `(f32x4.${operation} ${operands.join(" ")})`;
const repeat = (counter, limit, by, body) => `
  (block (loop (br_if 1 (i32.ge_s ${get(counter)} ${limit})) ${body} ${step(counter, int(by))} (br 0)))`;

/** A tile of `height` rows by 16 columns stays in registers while the inner dimension runs. */
const tile = (height) => `
  ${set("o", add(get("out"), mul(int(4), add(mul(get("row"), get("columns")), get("column")))))}
  ${range(4 * height, (v) => set(`v${v}`, load(v < 4 ? get("o") : add(get("o"), get("width")), 16 * (v % 4))))}
  ${set("p", add(get("a"), mul(get("row"), get("rowStep"))))}
  ${set("q", add(get("b"), mul(get("column"), int(4))))}
  ${set("k", int(0))}
  ${repeat(
    "k",
    get("inner"),
    1,
    `
    ${range(height, (r) => set(`x${r}`, `(v128.load32_splat ${r ? add(get("p"), get("rowStep")) : get("p")})`))}
    ${range(
      4,
      (c) =>
        set("w", load(get("q"), 16 * c)) +
        range(height, (r) => set(`v${4 * r + c}`, f("add", get(`v${4 * r + c}`), f("mul", get(`x${r}`), get("w"))))),
    )}
    ${step("p", get("innerStep"))} ${step("q", get("width"))}`,
  )}
  ${range(4 * height, (v) => store(v < 4 ? get("o") : add(get("o"), get("width")), 16 * (v % 4), get(`v${v}`)))}`;

const multiply = `(func (export "multiply") ${declare("param", "i32", "out a b rows inner columns rowStep innerStep")}
  ${declare("local", "i32", "row column k o p q width")} ${declare("local", "v128", "x0 x1 w")} ${vectors(8)}
  ${set("width", mul(get("columns"), int(4)))}
  ${repeat(
    "column",
    get("columns"),
    16,
    `
    ${set("row", int(0))}
    ${repeat("row", add(get("rows"), int(-1)), 2, tile(2))}
    ${repeat("row", get("rows"), 1, tile(1))}`,
  )})`;

const accumulate = (v, x, w) => set(`v${v}`, `(i32x4.add ${get(`v${v}`)} (i32x4.dot_i16x8_s ${x} ${w}))`);
const scaled = (base, v) => f("add", base, f("mul", f("convert_i32x4_s", get(`v${v}`)), f("splat", get("scale"))));

const project = `(func (export "project") ${declare("param", "i32", "out base x w inner columns")} (param $scale f32)
  ${declare("local", "i32", "column p end")} (local $pair v128) ${vectors(4)}
  ${set("end", add(get("x"), mul(get("inner"), int(2))))}
  ${repeat(
    "column",
    get("columns"),
    16,
    `
    ${range(4, (v) => set(`v${v}`, splat(0)))}
    ${set("p", get("x"))}
    ${repeat(
      "p",
      get("end"),
      8,
      `
      ${range(
        2,
        (k) =>
          set("pair", `(v128.load32_splat offset=${4 * k} ${get("p")})`) +
          range(4, (v) => accumulate(v, get("pair"), load(get("w"), 64 * k + 16 * v))),
      )}
      ${step("w", int(128))}`,
    )}
    ${range(4, (v) => store(get("out"), 16 * v, scaled(load(get("base"), 16 * v), v)))}
    ${step("out", int(64))} ${step("base", int(64))}`,
  )})`;

/** Two rows share each load of weights, and a tile of weights stays in the nearest cache for all the rows. */
const projectRows = `(func (export "projectRows") ${declare("param", "i32", "out bias x w inner columns rows")} (param $scale f32)
  ${declare("local", "i32", "column row k p q o")} ${declare("local", "v128", "x0 x1 weights")} ${vectors(8)}
  ${repeat(
    "column",
    get("columns"),
    16,
    `
    ${set("row", int(0))}
    ${repeat(
      "row",
      get("rows"),
      2,
      `
      ${range(8, (v) => set(`v${v}`, splat(0)))}
      ${set("k", int(0))}
      ${set("p", add(get("x"), mul(get("row"), mul(get("inner"), int(2)))))}
      ${set("q", add(get("w"), mul(get("column"), mul(get("inner"), int(2)))))}
      ${repeat(
        "k",
        get("inner"),
        2,
        `
        ${range(2, (r) => set(`x${r}`, `(v128.load32_splat ${r ? add(get("p"), mul(get("inner"), int(2))) : get("p")})`))}
        ${range(4, (c) => set("weights", load(get("q"), 16 * c)) + range(2, (r) => accumulate(4 * r + c, get(`x${r}`), get("weights"))))}
        ${step("p", int(4))} ${step("q", int(64))}`,
      )}
      ${range(
        2,
        (r) =>
          set("o", add(get("out"), mul(int(4), add(get("column"), mul(get("columns"), add(get("row"), int(r))))))) +
          range(4, (c) => store(get("o"), 16 * c, scaled(load(get("bias"), 16 * c), 4 * r + c))),
      )}`,
    )}
    ${step("bias", int(64))}`,
  )})`;

const tanh = (value) => `(block (result v128)
  ${set("x", f("pmin", f("pmax", value, splat(-3)), splat(3)))} ${set("square", f("mul", get("x"), get("x")))}
  ${f("div", f("mul", get("x"), f("add", splat(27), get("square"))), f("add", splat(27), f("mul", splat(9), get("square"))))})`;
const gate = (index) => add(get("gates"), mul(get("units"), int(4 * index)));
const sigmoid = (value) => f("add", splat(0.5), f("mul", splat(0.5), tanh(f("mul", splat(0.5), value))));

const cell = `(func (export "cell") ${declare("param", "i32", "gates before after output units")}
  (local $unit i32) ${declare("local", "v128", "x square c")} ${vectors(4)}
  ${repeat(
    "unit",
    get("units"),
    4,
    `
    ${range(4, (g) => set(`v${g}`, (g < 3 ? sigmoid : tanh)(load(gate(g)))) + store(gate(g), 0, get(`v${g}`)))}
    ${set("c", f("add", f("mul", get("v1"), load(get("before"))), f("mul", get("v0"), get("v3"))))}
    ${store(get("after"), 0, get("c"))}
    ${store(get("output"), 0, f("mul", get("v2"), tanh(get("c"))))}
    ${["gates", "before", "after", "output"].map((name) => step(name, int(16))).join(" ")}`,
  )})`;

const rounded = (offset) => `(i32x4.trunc_sat_f32x4_s ${f("mul", load(get("x"), offset), f("splat", get("scale")))})`;
const quantise = `(func (export "quantise") ${declare("param", "i32", "out x length")} (param $scale f32) (local $k i32)
  ${repeat(
    "k",
    get("length"),
    8,
    `
    ${store(get("out"), 0, `(i16x8.narrow_i32x4_s ${rounded(0)} ${rounded(16)})`)}
    ${step("out", int(16))} ${step("x", int(32))}`,
  )})`;

const gather = `(func (export "gather") ${declare("param", "i32", "out table rows count columns")}
  ${declare("local", "i32", "column k p")} ${vectors(8)}
  ${repeat(
    "column",
    get("columns"),
    32,
    `
    ${range(8, (v) => set(`v${v}`, load(get("out"), 16 * v)))}
    ${set("k", int(0))}
    ${repeat(
      "k",
      get("count"),
      1,
      `
      ${set("p", add(get("table"), mul(int(4), mul(get("columns"), `(i32.load ${add(get("rows"), mul(get("k"), int(4)))})`))))}
      ${range(8, (v) => set(`v${v}`, f("add", get(`v${v}`), load(get("p"), 16 * v))))}`,
    )}
    ${range(8, (v) => store(get("out"), 16 * v, get(`v${v}`)))}
    ${step("out", int(128))} ${step("table", int(128))}`,
  )})`;

const rectify = `(func (export "rectify") ${declare("param", "i32", "x length")} (local $k i32)
  ${repeat("k", get("length"), 4, `${store(get("x"), 0, f("pmax", splat(0), load(get("x"))))} ${step("x", int(16))}`)})`;

const products = `(func (export "products") ${declare("param", "i32", "out a b length")} (local $k i32)
  ${repeat(
    "k",
    get("length"),
    4,
    `
    ${store(get("out"), 0, f("mul", load(get("a")), load(get("b"))))}
    ${["out", "a", "b"].map((name) => step(name, int(16))).join(" ")}`,
  )})`;

export async function assemble() {
  const text = `(module (import "env" "memory" (memory 1)) ${multiply} ${project} ${cell} ${quantise} ${projectRows} ${gather} ${rectify} ${products})`;
  const { buffer } = (await wabt()).parseWat("kernels.wat", text, { simd: true }).toBinary({});
  return Buffer.from(buffer).toString("base64");
}
