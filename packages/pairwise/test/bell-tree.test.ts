import { NA } from "@coref/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bellTree, bellTreeResolution } from "../src/bell-tree.js";

type Probability = (earlier: number, later: number) => number;

function table(length: number, p: Probability, window = length) {
  const rows: [number, number, number][] = [];
  for (let j = 0; j < length; j++) {
    rows.push([NA, j, 0.99]);
    for (let i = j - 1; i >= Math.max(0, j - window); i--) rows.push([i, j, p(i, j)]);
  }
  const column = (index: 0 | 1 | 2) => rows.map((row) => row[index]);
  const pairs = { mentions: { length }, antecedent: Int32Array.from(column(0)), anaphor: Int32Array.from(column(1)) };
  return [pairs, column(2)] as const;
}

/** Every partition, as the first mention of each mention's cluster, with Luo's score. */
function enumerate(length: number, p: Probability) {
  let partitions = [{ cluster: [0], score: 1 }];
  for (let j = 1; j < length; j++) {
    partitions = partitions.flatMap(({ cluster, score }) => {
      const likeliest = (wanted: (first: number) => boolean) =>
        Math.max(...cluster.map((first, i) => (wanted(first) ? p(i, j) : 0)));
      return [...new Set(cluster), j].map((first) => ({
        cluster: [...cluster, first],
        score: score * (first === j ? 0.8 * (1 - likeliest(() => true)) : likeliest((other) => other === first)),
      }));
    });
  }
  return partitions.sort((a, b) => b.score - a.score);
}

const probabilities = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 49, maxLength: 49 }).map(
  (cells): Probability =>
    (i, j) =>
      (cells[7 * i + j] ?? 0) / 100,
);

describe("bellTree", () => {
  it("scores the five partitions of three mentions", () => {
    const found = bellTree(...table(3, (i, j) => (j === 1 ? 0.6 : i === 0 ? 0.2 : 0.7)));
    expect(found.map(({ cluster, logScore }) => [cluster.join(""), +Math.exp(logScore).toFixed(6)])).toEqual([
      ["000", 0.42],
      ["011", 0.224],
      ["002", 0.144],
      ["012", 0.0768],
      ["010", 0.064],
    ]);
    expect(found[0]?.weight).toBeCloseTo(0.42 / 0.9288, 9);
  });

  it("equals the enumeration of all 877 partitions of seven mentions when nothing is pruned", () => {
    const agrees = (p: Probability) => {
      const found = bellTree(...table(7, p), { best: 877, beam: 877 });
      const scores = new Map(found.map(({ cluster, logScore }) => [cluster.join(), logScore]));
      expect(scores.size).toBe(877);
      const errors = enumerate(7, p).map(({ cluster, score }) => (scores.get(cluster.join()) ?? 0) - Math.log(score));
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-9);
    };
    fc.assert(fc.property(probabilities, agrees), { numRuns: 20 });
  });

  it("finds the best partition with a beam of one", () => {
    const agrees = (p: Probability) => {
      const [top] = bellTree(...table(7, p), { best: 1, beam: 1 });
      expect(top?.logScore).toBeCloseTo(Math.log(enumerate(7, p)[0]?.score ?? 0), 9);
    };
    fc.assert(fc.property(probabilities, agrees), { numRuns: 30 });
  });

  it("keeps its weights where the scores would underflow", () => {
    const found = bellTree(...table(2000, () => 0.3, 2), { best: 5 });
    expect(found[0]?.logScore).toBeLessThan(-745);
    expect(found.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 9);
  });

  it("rejects a beam narrower than the list it must fill", () => {
    expect(() => bellTree(...table(2, () => 0.5), { best: 3, beam: 2 })).toThrow(RangeError);
  });
});

describe("bellTreeResolution", () => {
  it("links above δ/(1 + δ), to the nearest of equals", () => {
    const found = bellTreeResolution(...table(3, (_, j) => (j === 1 ? 0.44 : 0.45)));
    expect(found.clusters).toEqual([[0], [1, 2]]);
    expect(found.confidence[2]).toBeCloseTo(0.45);
  });

  it("takes probabilities of 0 and 1, and no mentions", () => {
    expect(bellTreeResolution(...table(3, (i, j) => +(i === 0 && j === 2))).clusters).toEqual([[0, 2], [1]]);
    expect(bellTreeResolution(...table(0, () => 0)).clusters).toEqual([]);
  });
});
