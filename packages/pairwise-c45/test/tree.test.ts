import { describe, expect, it } from "vitest";
import { grow } from "../src/grow.js";
import { pessimisticErrors, prune } from "../src/prune.js";
import { childOf, probabilityAt } from "../src/tree.js";

const cases = (values: number[], positives: number, total = 1) => ({
  values: Uint8Array.from(values),
  positives,
  total,
});

// Quinlan's weather table: outlook (sunny, overcast, rain), temperature, humidity, windy; and whether to play.
const WEATHER = [
  cases([0, 85, 85, 0], 0),
  cases([0, 80, 90, 1], 0),
  cases([1, 83, 78, 0], 1),
  cases([2, 70, 96, 0], 1),
  cases([2, 68, 80, 0], 1),
  cases([2, 65, 70, 1], 0),
  cases([1, 64, 65, 1], 1),
  cases([0, 72, 95, 0], 0),
  cases([0, 69, 70, 0], 1),
  cases([2, 75, 80, 0], 1),
  cases([0, 75, 70, 1], 1),
  cases([1, 72, 90, 1], 1),
  cases([1, 81, 75, 0], 1),
  cases([2, 71, 80, 1], 0),
];

const leaf = (positives: number, total: number) => ({ positives, total });

describe("C4.5", () => {
  it("grows the textbook tree for the weather table, and pruning keeps it", () => {
    const tree = grow(WEATHER, [false, true, true, false]);
    const sunny = { ...leaf(2, 5), split: { attribute: 2, threshold: 77.5, branches: [leaf(2, 2), leaf(0, 3)] } };
    const rain = { ...leaf(3, 5), split: { attribute: 3, branches: [leaf(3, 3), leaf(0, 2)] } };
    expect(tree).toEqual({ ...leaf(9, 14), split: { attribute: 0, branches: [sunny, leaf(4, 4), rain] } });
    expect(prune(tree, WEATHER)).toEqual(tree);
  });

  it("prefers the higher gain ratio to the higher gain", () => {
    // Attribute 0 numbers the groups and so gains most; 1 nearly gives the class; 2 is noise.
    const groups = [0, 1, 2, 3, 4, 5, 6, 7].map((id) => cases([id, +(id > 3), id % 2], id > 3 ? 9 : +(id === 0), 9));
    expect(grow(groups, [false, false, false]).split?.attribute).toBe(1);
  });

  it("needs two cases in each of two branches", () => {
    expect(grow([cases([0], 0, 9), cases([1], 1)], [false])).toEqual(leaf(1, 10));
  });

  it("prunes the textbook subtree of the voting records", () => {
    expect(pessimisticErrors(leaf(6, 6)) / 6).toBeCloseTo(0.206, 3);
    expect(pessimisticErrors(leaf(9, 9)) / 9).toBeCloseTo(0.143, 3);
    expect(pessimisticErrors(leaf(0, 1))).toBeCloseTo(0.75, 3);
    expect(pessimisticErrors(leaf(15, 16)) / 16).toBeCloseTo(0.157, 2);
    const votes = [cases([0], 6, 6), cases([1], 9, 9), cases([2], 0)];
    const tree = grow(votes, [false]);
    expect(tree.split?.branches).toHaveLength(3);
    expect(prune(tree, votes)).toEqual(leaf(15, 16));
  });

  it("raises a branch that does its parent's work", () => {
    const groups = [cases([0, 0], 0, 20), cases([0, 1], 20, 20), cases([1, 0], 0, 2), cases([1, 1], 2, 2)];
    const useful = { ...leaf(20, 40), split: { attribute: 1, branches: [leaf(0, 20), leaf(20, 20)] } };
    const tree = { ...leaf(22, 44), split: { attribute: 0, branches: [useful, leaf(2, 4)] } };
    expect(prune(tree, groups).split).toEqual({ attribute: 1, branches: [leaf(0, 22), leaf(22, 22)] });
  });

  it("answers for a value that training never saw from the node above", () => {
    const tree = grow([cases([0], 0, 4), cases([2], 4, 4)], [false]);
    expect([1, 3].map((value) => childOf(tree, value))).toEqual([undefined, undefined]);
    expect(probabilityAt(childOf(tree, 2) ?? tree)).toBe(5 / 6);
  });
});
