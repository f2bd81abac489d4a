import { createRandom } from "@coref/core";
import { conformance, sampleDocument } from "@coref/pairwise-conformance";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestFirst, classification, linearPlugin, ranking, softmaxRanking, tuneThreshold } from "../src/index.js";
import { classificationLoss, rankingLoss, softmaxLoss } from "../src/losses.js";

describe.each([classification, ranking, softmaxRanking])("$id", (plugin) => {
  for (const { name, run } of conformance(plugin)) it(name, run);
});

it.each([classificationLoss, rankingLoss, softmaxLoss])(
  "has a gradient that agrees with finite differences (%#)",
  (loss) =>
    fc.assert(
      fc.property(fc.uniqueArray(fc.integer({ min: -30, max: 30 }), { minLength: 4, maxLength: 4 }), (tenths) => {
        const [scores, labels, gradient] = [
          Float64Array.from(tenths, (value) => value / 10),
          Uint8Array.of(0, 1, 0, 1),
          new Float64Array(4),
        ];
        loss(scores, labels, gradient);
        const moved = (at, step) => loss(scores.with(at, scores[at] + step), labels, new Float64Array(4));
        gradient.forEach((value, at) => expect(value).toBeCloseTo((moved(at, 1e-5) - moved(at, -1e-5)) / 2e-5, 5));
      }),
    ),
);

const random = createRandom(1);
const data = Array.from({ length: 20 }, () => sampleDocument(12, random));

it("explains a score by named parts that add up to it", () => {
  const model = classification.train(data, createRandom(1));
  const { pairs } = data[0];
  model.score(pairs).forEach((chance, pair) => {
    expect(model.explain(pairs, pair).reduce((total, { weight }) => total + weight, 0)).toBeCloseTo(
      Math.log(chance / (1 - chance)),
      2,
    );
  });
  expect(model.explain(pairs, pairs.anaphor.length - 1).map(({ feature }) => feature)).toContain(
    "roles: subject, subject",
  );
});

it("keeps fewer weights under a stronger L1 penalty", () => {
  const size = (l1) => linearPlugin("ranking", { l1 }).train(data, createRandom(1)).save().length;
  expect(size(2)).toBeLessThan(size(0) / 2);
});

it("links to the best candidate only past the threshold", () => {
  const pairs = {
    mentions: [0, 0, 0],
    anaphor: Int32Array.of(0, 1, 1, 2, 2, 2),
    antecedent: Int32Array.of(-1, -1, 0, -1, 1, 0),
  };
  const scores = Float32Array.of(1, 0.6, 0.4, 0.1, 0.3, 0.6);
  expect(bestFirst(pairs, scores).clusters).toEqual([[0, 2], [1]]);
  const threshold = tuneThreshold((candidate) => -bestFirst(pairs, scores, candidate).clusters.length);
  expect(bestFirst(pairs, scores, threshold).clusters).toEqual([[0, 1, 2]]);
});
