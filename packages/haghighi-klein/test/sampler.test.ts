import { createRandom } from "@coref/core";
import { profilesOf } from "@coref/features";
import { sampleDocument } from "@coref/pairwise-conformance";
import { expect, it } from "vitest";
import { FAITHFUL, haghighiKleinResolver, IMPROVED, trainHaghighiKlein } from "../src/index.js";
import { pronounTable } from "../src/properties.js";
import { createSampler } from "../src/sampler.js";

const HEADS = [0, 1, 0, 2, 1];
const KINDS = [1, 2, 2, 1, 2];
const SALIENCE = { top: [0.17, 0.08], high: [0.28, 0.17], mid: [0.4, 0.21], none: [0.88, 0.12] };

function partitions(length) {
  if (length === 0) return [[]];
  return partitions(length - 1).flatMap((labels) =>
    Array.from({ length: new Set(labels).size + 1 }, (_, label) => [...labels, label]),
  );
}

/** The generative story with α = 1 and λ = 0.5, told mention by mention, with activities that really halve. */
function joint(labels, withSalience) {
  const activity = [];
  return labels.reduce((chance, entity, at) => {
    const members = [...labels.keys()].filter((other) => other < at && labels[other] === entity);
    const rank = activity.filter((other) => other > activity[entity]).length;
    const bucket = members.length === 0 ? "none" : rank === 0 ? "top" : rank < 3 ? "high" : "mid";
    activity.forEach((value, other) => (activity[other] = value / 2));
    activity[entity] = (activity[entity] ?? 0) + 1;
    const emission = (members.filter((other) => HEADS[other] === HEADS[at]).length + 0.5) / (members.length + 1.5);
    return chance * (members.length || 1) * emission * (withSalience ? SALIENCE[bucket][KINDS[at] - 1] : 1);
  }, 1);
}

it.each([false, true])("samples the enumerated posterior (salience: %s)", (withSalience) => {
  const { doc, mentions } = sampleDocument(5, createRandom(1)).pairs;
  const observations = profilesOf(doc, mentions).all.map((profile, at) => ({
    profile,
    kind: KINDS[at],
    head: HEADS[at],
    family: -1,
  }));
  const settings = {
    ...FAITHFUL,
    alpha: 1,
    lambda: 0.5,
    salience: withSalience ? "all" : "none",
    exactSalience: withSalience,
  };
  const sampler = createSampler(observations, settings, pronounTable(), createRandom(1));
  const counts = {};
  for (let sweep = 0; sweep < 100_000; sweep++) {
    sampler.sweep(1);
    const order = [...new Set(sampler.entities)];
    const name = sampler.entities.map((entity) => order.indexOf(entity)).join();
    counts[name] = (counts[name] ?? 0) + 1;
  }
  const all = partitions(5);
  const total = all.reduce((sum, labels) => sum + joint(labels, withSalience), 0);
  const distance =
    all.reduce(
      (sum, labels) => sum + Math.abs(joint(labels, withSalience) / total - (counts[labels.join()] ?? 0) / 100_000),
      0,
    ) / 2;
  expect(distance).toBeLessThan(0.02);
});

const { doc, mentions } = sampleDocument(700, createRandom(2)).pairs;
const resolve = (settings, seed) =>
  haghighiKleinResolver(trainHaghighiKlein([], createRandom(1), { settings: { ...settings, sweeps: 3 } })).resolve(
    doc,
    mentions,
    createRandom(seed),
  );
const clashes = ({ clusters }) =>
  clusters.filter((cluster) => new Set(cluster.map((at) => mentions[at].traits.gender)).size > 1).length;

it("leaves no clashing cluster under agreement, across windows too", () => {
  const loose = { ...FAITHFUL, lambda: 5 };
  expect(clashes(resolve(loose, 1))).toBeGreaterThan(0);
  expect([clashes(resolve({ ...loose, agreement: true }, 1)), clashes(resolve(IMPROVED, 1))]).toEqual([0, 0]);
});

it("gives one result for one seed, with shares of samples as confidences", () => {
  const settings = { ...FAITHFUL, lambda: 1 };
  const result = resolve(settings, 1);
  expect(resolve(settings, 1)).toEqual(result);
  expect(resolve(settings, 2)).not.toEqual(result);
  expect([...result.confidence].map((share) => share.toFixed(1))).toEqual(expect.arrayContaining(["0.4", "1.0"]));
});
