import { createRandom, NA } from "@coref/core";
import { load } from "@coref/english";
import { sampleDocument } from "@coref/pairwise-conformance";
import { expect, it } from "vitest";
import {
  anaphorRanges,
  candidateBlocks,
  candidatePairs,
  featuresOf,
  labelPairs,
  pairFeatureNames,
} from "../src/index.js";

it("gives each anaphor NA and then a bounded number of candidates, nearest first, in blocks or whole", () => {
  const { pairs } = sampleDocument(3000, createRandom(1));
  for (const { start, end } of anaphorRanges(pairs)) {
    const [first, ...rest] = pairs.antecedent.subarray(start, end);
    expect(
      first === NA && rest.length < 40 && rest.every((earlier, at) => earlier < (rest[at - 1] ?? pairs.anaphor[start])),
    ).toBe(true);
  }
  expect(
    [...candidateBlocks(pairs.doc, pairs.mentions, undefined, 500)].flatMap(({ antecedent }) => [...antecedent]),
  ).toEqual([...pairs.antecedent]);
});

it("names each feature that it hashes, one name to one hash", () => {
  const { pairs } = sampleDocument(30, createRandom(2));
  const { ofPairs, starts } = featuresOf(pairs);
  const names = new Map();
  pairs.anaphor.forEach((_, pair) => {
    const own = pairFeatureNames(pairs, pair);
    expect(own).toHaveLength(starts[pair + 1] - starts[pair]);
    own.forEach((name, at) =>
      expect(
        names.get(ofPairs[starts[pair] + at]) ??
          names.set(ofPairs[starts[pair] + at], name).get(ofPairs[starts[pair] + at]),
      ).toBe(name),
    );
  });
});

it("has the same features for he as for she", async () => {
  const pipeline = await load();
  const [male, female] = ["he had lost his", "she had lost her"].map((words) => {
    const { doc, mentions } = pipeline.analyse(`The nurse called the engineer because ${words} keys.`);
    // The chance of referring comes from the mention detector, which does see the word.
    const pairs = candidatePairs(
      doc,
      mentions.map((mention) => ({ ...mention, referring: 0.9 })),
    );
    const { ofPairs, ofMentions } = featuresOf(pairs);
    return [...ofPairs, ...ofMentions];
  });
  expect(male).toEqual(female);
});

it("leaves out the pairs that partial labels say nothing of", () => {
  const { pairs } = sampleDocument(6, createRandom(3));
  const kept = labelPairs(
    pairs,
    Int32Array.of(-1, -1, -1, -1, -1, 0),
    (antecedent, anaphor) => anaphor === 5 && antecedent !== 4,
  );
  expect([new Set(kept.pairs.anaphor), kept.pairs.antecedent.includes(4), kept.labels[0]]).toEqual([
    new Set([5]),
    false,
    1,
  ]);
});
