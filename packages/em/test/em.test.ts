import { createRandom } from "@coref/core";
import { score } from "@coref/metrics";
import { sampleDocument } from "@coref/pairwise-conformance";
import { expect, it } from "vitest";
import { faithful } from "../src/faithful.js";
import { emResolver, heuristic, trainEm } from "../src/index.js";
import { emptyTables, smoothed } from "../src/tables.js";

const random = createRandom(1);
const [first, fresh, ...unlabelled] = Array.from({ length: 12 }, () => sampleDocument(20, random).pairs);
const entitiesOf = ({ mentions }) => Int32Array.from(mentions, ({ traits }) => +(traits.gender === "male"));
const key = [0, 1].map((entity) => [...fresh.mentions.keys()].filter((at) => entitiesOf(fresh)[at] === entity));
const conll = (resolver) => score(key, resolver.resolve(fresh.doc, fresh.mentions, random).clusters).conll;

it("links equal names in the baseline, and never a pronoun", () => {
  const linked = heuristic.resolve(fresh.doc, fresh.mentions).clusters.filter((cluster) => cluster.length > 1);
  expect(linked).toEqual(
    key.map((chain) => chain.filter((at) => fresh.mentions[at].kind === "name")).sort((a, b) => a[0] - b[0]),
  );
});

it("smooths by adding one within each group", () => {
  expect([...smoothed([Float64Array.of(3, 1, 0), new Float64Array(3)], [2, 1])[0]]).toEqual([4 / 6, 2 / 6, 1]);
});

it("counts every pair once in the M-step, on its own side", () => {
  const counts = emptyTables(45);
  faithful.prepare(fresh).count(counts, entitiesOf(fresh));
  const together = key.reduce((total, { length }) => total + (length * (length - 1)) / 2, 0);
  expect([counts[0][0], counts[1][0]]).toEqual([190 - together, together]);
});

it.each([
  ["faithful", 0],
  ["faithful", 3],
  ["linked", 3],
])("beats the baseline as %s after %i rounds", (variant, rounds) => {
  const model = trainEm(unlabelled, { variant, rounds, labelled: { ...first, entities: entitiesOf(first) } });
  expect(conll(emResolver(JSON.parse(JSON.stringify(model))))).toBeGreaterThan(conll(heuristic) + 0.2);
});

it("needs no labelled document, and resolves one without mentions", () => {
  const resolver = emResolver(trainEm(unlabelled));
  const { doc, mentions } = sampleDocument(0, random).pairs;
  expect(conll(resolver)).toBeGreaterThan(0.9);
  expect(resolver.resolve(doc, mentions).clusters).toEqual([]);
});
