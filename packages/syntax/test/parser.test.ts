import { createRandom, NO_VECTORS, rawDocument } from "@coref/core";
import { parsed } from "@coref/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loadSyntax, trainSyntax } from "../src/index.js";
import { bestTree } from "../src/network/eisner.js";
import { createLearner } from "../src/network/learner.js";

function* projectiveTrees(length, heads = []) {
  if (heads.length < length) {
    for (let head = 0; head < length; head++) yield* projectiveTrees(length, [...heads, head]);
    return;
  }
  const above = (word) => heads.reduce((path) => [...path, heads[path.at(-1)]], [word]);
  const roots = heads.filter((head, word) => head === word);
  const spansOnlyItsOwn = (head, word) =>
    heads.every((_, at) => (at - word) * (at - head) >= 0 || above(at).includes(head));
  if (roots.length === 1 && heads.every((_, word) => above(word).includes(roots[0])) && heads.every(spansOnlyItsOwn))
    yield heads;
}

it("decodes the tree that brute force finds", () => {
  const trees = [...projectiveTrees(5)];
  expect(trees).toHaveLength(143);
  fc.assert(
    fc.property(fc.array(fc.nat(99), { minLength: 25, maxLength: 25 }), (scores) => {
      const total = (heads) => heads.reduce((sum, head, word) => sum + scores[5 * word + head], 0);
      const found = [...bestTree(Float32Array.from(scores), 5, 5)];
      expect(trees).toContainEqual(found);
      expect(total(found)).toBe(Math.max(...trees.map(total)));
    }),
  );
});

it("has gradients that agree with finite differences", () => {
  const shape = { fixed: 0, learned: 16, buckets: 4, units: 16, tags: ["a", "b"], relations: ["x", "y"] };
  const learner = createLearner(shape, NO_VECTORS, 0, createRandom(1));
  learner.embeddings.values.forEach((value, at, all) => (all[at] = 30 * value));
  const example = {
    words: [0, 1, 2].map((bucket) => ({ vector: -1, buckets: [bucket] })),
    tags: [0, 1, 0],
    heads: [1, 1, 1],
    relations: [0, 1, 0],
  };
  learner.learn(example);
  const parameters = [learner.embeddings, ...Object.values(learner.layers).map(({ weights }) => weights)];
  for (const [{ values }, gradient] of parameters.map((parameter) => [parameter, parameter.gradient.slice()])) {
    const at = gradient.reduce((best, value, index) => (Math.abs(value) > Math.abs(gradient[best]) ? index : best), 0);
    const lossAfter = (step) => ((values[at] += step), learner.learn(example));
    const slope = (lossAfter(0.01) - lossAfter(-0.02)) / 0.02;
    lossAfter(0.01);
    expect(gradient[at] / slope).toBeCloseTo(1, 1);
  }
});

const treebank = parsed(
  "Ada/NNP/2/nsubj left/VBD/0/root ././2/punct",
  "The/DT/2/det cat/NN/3/nsubj saw/VBD/0/root her/PRP/3/obj ././3/punct",
);
const model = trainSyntax([treebank], NO_VECTORS, createRandom(1), { epochs: 150, units: 16 });

it.each([true, false])("learns a small treebank (WebAssembly: %s)", (accelerate) => {
  expect(loadSyntax(model, NO_VECTORS, { accelerate }).annotate(rawDocument(treebank.text)).tokens).toEqual(
    treebank.tokens,
  );
});

it("keeps a tree that is given, and replaces one that loops", () => {
  const { annotate } = loadSyntax(model, NO_VECTORS);
  const odd = parsed("Ada/VB/0/root left/NN/1/obj");
  expect(annotate(odd).tokens).toEqual(odd.tokens);
  expect(annotate(parsed("Ada/NNP/2/nsubj left/VBD/1/obj")).tokens.filter(({ head }) => head < 0)).toHaveLength(1);
});
