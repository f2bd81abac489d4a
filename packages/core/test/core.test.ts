import { parsed } from "@coref/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  closureOf,
  headOf,
  loadVectors,
  offsetTable,
  packVectors,
  readModelFile,
  wordTable,
  writeModelFile,
} from "../src/index.js";

const file = writeModelFile({ name: "é" }, { a: Float64Array.of(0.1), b: Int8Array.of(-1, 2, 3) });

it("reads back a model file wherever its bytes lie", () => {
  const bundle = readModelFile(Uint8Array.from([0, ...file]).subarray(1));
  expect([bundle.meta, ...bundle.get("a", Float64Array), ...bundle.get("b", Int8Array)]).toEqual([
    { name: "é" },
    0.1,
    -1,
    2,
    3,
  ]);
});

it("notices any changed byte and any cut", () => {
  file.forEach((_, at) => {
    expect(() => readModelFile(file.with(at, file[at] ^ 4))).toThrow(/damaged|not a coref model|upgrade/);
    expect(() => readModelFile(file.subarray(0, at))).toThrow(/damaged|not a coref model/);
  });
});

it("converts offsets as the platform counts them", () =>
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.string({ unit: "binary" }), (before, after) => {
      expect(offsetTable(before + after, "byte")[before.length]).toBe(Buffer.byteLength(before));
      expect(offsetTable(before + after, "codepoint")[before.length]).toBe([...before].length);
    }),
  ));

it("finds each word's vector, and no other's", () => {
  const { row } = loadVectors(packVectors(["the", "cat"], Int8Array.of(1, 2, 3, 4), 1));
  expect(["the", "cat", "dog"].map(row)).toEqual([0, 1, -1]);
});

it("indexes a tree", () => {
  const doc = parsed("her/PRP$/2/nmod:poss hat/NN/5/nsubj of/IN/4/case wool/NN/2/nmod fell/VBD/0/root");
  const table = wordTable(doc);
  expect([
    table.starts[1],
    table.ends[1],
    table.depths[2],
    table.child(1, "nmod:poss"),
    headOf(doc, { start: 0, end: 4 }),
  ]).toEqual([0, 4, 3, 0, 1]);
});

it("closes links transitively", () =>
  expect(
    closureOf(5, [
      [0, 3],
      [1, 3],
    ]).clusters,
  ).toEqual([[0, 1, 3], [2], [4]]));
