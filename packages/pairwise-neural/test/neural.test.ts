import { createRandom } from "@coref/core";
import { featuresOf } from "@coref/features";
import { conformance, sampleDocument } from "@coref/pairwise-conformance";
import { expect, it } from "vitest";
import { neural } from "../src/index.js";
import { backwardOf } from "../src/learn.js";
import { batchesOf, createNetwork } from "../src/network.js";
import { buildVocabulary } from "../src/vocabulary.js";

for (const { name, run } of conformance(neural)) it(name, run);

it("has gradients that agree with finite differences", () => {
  const random = createRandom(2);
  const { pairs: plain, labels } = sampleDocument(6, random);
  const pairs = {
    ...plain,
    vectors: { size: 1, dimensions: 4, values: Int8Array.of(90, -40, 20, 70), scale: 1, row: () => 0 },
  };
  const network = createNetwork(buildVocabulary([{ pairs, labels }]), random);
  network.embeddings.forEach((_, at) => (network.embeddings[at] = 0.3 * (random() - 0.5)));
  const { embeddings, learn } = backwardOf(network, 0, 0, random);
  const [batch] = batchesOf(pairs, featuresOf(pairs), 512);
  learn(batch, labels);
  const parameters = [embeddings, ...Object.values(network.layers).map(({ weights }) => weights)];
  for (const [{ values }, gradient] of parameters.map((parameter) => [parameter, parameter.gradient.slice()])) {
    const at = gradient.reduce((best, value, index) => (Math.abs(value) > Math.abs(gradient[best]) ? index : best), 0);
    const lossAfter = (step) => ((values[at] += step), learn(batch, labels));
    const slope = (lossAfter(0.001) - lossAfter(-0.002)) / 0.002;
    lossAfter(0.001);
    expect(gradient[at] / slope).toBeCloseTo(1, 1);
  }
});
