import { createRandom, NA } from "@coref/core";
import { score, scoreCorpus } from "@coref/metrics";
import { bestFirst } from "@coref/pairwise";
import { sampleDocument } from "@coref/pairwise-conformance";
import fc from "fast-check";
import { expect, it } from "vitest";
import { agendaOf } from "../src/agenda.js";
import { aggregate, AGGREGATES, pairsBetween } from "../src/aggregates.js";
import { createClusters } from "../src/clusters.js";
import { runEpisode } from "../src/episode.js";
import { bestFirstAgent, featureNames, runAgent, trainAgent } from "../src/index.js";
import { runningScore } from "../src/running-score.js";

const PAPER = { columns: ["classification", "ranking"], orderBy: [0], prune: 0.05, agreement: false, extended: false };
const ONE = { ...PAPER, columns: ["only"] };

/** Two people, with noisy scores for their pairs. */
function example(length, random, columns = 1) {
  const { pairs, labels } = sampleDocument(length, random);
  const entities = Int32Array.from(pairs.mentions, ({ traits }) => +(traits.gender === "male"));
  const column = () => Float32Array.from(labels, (label) => 0.3 * label + 0.7 * random());
  const sizes = [0, 1].map((entity) => entities.filter((own) => own === entity).length);
  return { scored: { ...pairs, columns: Array.from({ length: columns }, column) }, gold: { entities, sizes } };
}
const groups = (ids) => [...new Set(ids)].map((id) => [...ids.keys()].filter((at) => ids[at] === id));

it("has the paper's 56 features, besides the bias", () => {
  const names = featureNames(PAPER).filter((name) => !name.startsWith("bias"));
  expect(new Set(names).size).toBe(56);
  expect(names).toContain("ranking:avg-prob_non-pronoun_pronoun & singletons");
});

it("keeps MUC and B³ equal to the scorer's through any merges and undos", () => {
  const { mentions } = sampleDocument(9, createRandom(1)).pairs;
  const actions = fc.array(fc.option(fc.tuple(fc.nat(8), fc.nat(8)), { freq: 3 }), { maxLength: 20 });
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -1, max: 2 }), { minLength: 11, maxLength: 11 }),
      actions,
      (labels, steps) => {
        // The last two gold mentions were not found.
        const key = [0, 1, 2].map((entity) => [...labels.keys()].filter((at) => labels[at] === entity));
        const [clusters, running] = [
          createClusters(mentions),
          runningScore({ entities: Int32Array.from(labels.slice(0, 9)), sizes: key.map(({ length }) => length) }),
        ];
        for (const step of steps) {
          const [a, b] = step?.map(clusters.of) ?? [];
          if (!step) [clusters, running].forEach((state) => state.undo());
          else if (a !== b) running.merge(...clusters.merge(a, b).map(({ id }) => id));
          const truth = score(key, groups(mentions.map((_, at) => clusters.of(at).id)), { singletons: false });
          expect(running.muc()).toBeCloseTo(truth.muc.f1, 9);
          expect(running.bcub()).toBeCloseTo(truth.bcub.f1, 9);
        }
      },
    ),
  );
});

it("finds the same regrets with and without the memo tables", () => {
  const memo = { cost: { hits: 0, total: 0 }, score: { hits: 0, total: 0 }, features: { hits: 0, total: 0 } };
  for (let seed = 0; seed < 5; seed++) {
    const random = createRandom(seed);
    const { scored, gold } = example(18, random);
    const weights = Float64Array.from(bestFirstAgent(ONE).weights, (weight) => weight + random() - 0.5);
    const regrets = (tables) =>
      runEpisode(agendaOf(scored, ONE), gold, { weights, followExpert: () => false, memo: tables }).map((one) =>
        (one.mergeRegret - one.passRegret + 1).toFixed(8),
      );
    expect(regrets(memo)).toEqual(regrets(undefined));
  }
  for (const { hits } of Object.values(memo)) expect(hits).toBeGreaterThan(0);
});

it("costs the first decision as two whole runs of the policy do", () => {
  const { scored, gold } = example(14, createRandom(4));
  const config = { ...ONE, prune: 0.6 };
  const agenda = agendaOf(scored, config);
  const [first] = runEpisode(agenda, gold, {
    weights: Float64Array.from(bestFirstAgent(config).weights),
    followExpert: () => false,
  });
  const links = bestFirst(scored, scored.columns[0], { margin: Math.log(0.6 / 0.4), againstNew: 0 }).antecedent;
  const merit = (antecedent) => {
    const root = (at) => (antecedent[at] === NA ? at : root(antecedent[at]));
    const { bcub, muc } = score(groups([...gold.entities]), groups([...antecedent.keys()].map(root)), {
      singletons: false,
    });
    return (14 * (3 * bcub.f1 + muc.f1)) / 4;
  };
  expect(first.passRegret - first.mergeRegret).toBeCloseTo(
    merit(links) - merit(links.with(scored.anaphor[agenda.steps[0]], NA)),
    8,
  );
});

it("starts as best-first", () =>
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { scored } = example(20, createRandom(seed));
      const { clusters } = runAgent(bestFirstAgent({ ...ONE, prune: 0.5 }), scored);
      expect(clusters).toEqual(bestFirst(scored, scored.columns[0], { margin: 0, againstNew: 0 }).clusters);
    }),
  ));

it("aggregates as a direct computation does", () => {
  const { scored } = example(14, createRandom(2));
  const [agenda, clusters] = [agendaOf(scored, ONE), createClusters(scored.mentions)];
  for (let mention = 2; mention < 14; mention++) clusters.merge(clusters.of(mention % 2), clusters.of(mention));
  const out = new Float32Array(AGGREGATES.length);
  aggregate(out, agenda, pairsBetween(agenda, clusters, clusters.of(0), clusters.of(1), 0));
  const isPronoun = (mention) => scored.mentions[mention].kind === "pronoun";
  const between = (test) => [
    ...scored.columns[0].filter((_, pair) =>
      ((a, b) => a !== NA && (a + b) % 2 === 1 && test(a, b))(scored.antecedent[pair], scored.anaphor[pair]),
    ),
  ];
  const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
  const all = between(() => true);
  const expected = {
    "min-prob": Math.min(...all),
    "max-prob": Math.max(...all),
    "avg-prob": mean(all),
    "avg-log-prob": mean(all.map(Math.log)) / Math.log(1e4),
    "avg-prob_non-pronoun_pronoun": mean(between((a, b) => !isPronoun(a) && isPronoun(b))),
  };
  for (const [name, value] of Object.entries(expected)) expect(out[AGGREGATES.indexOf(name)]).toBeCloseTo(value, 5);
});

it("learns to keep [Hillary Clinton] from [Clinton, he], which best-first joins", () => {
  const { doc, mentions } = sampleDocument(3, createRandom(1)).pairs;
  // The pairs are Clinton–Hillary Clinton, he–Clinton and he–Hillary Clinton. Only the last tells the two cases apart.
  const scoredWith = (names, last) => ({
    doc,
    mentions,
    anaphor: Int32Array.of(0, 1, 1, 2, 2, 2),
    antecedent: Int32Array.of(NA, NA, 0, NA, 1, 0),
    columns: [Float32Array.of(1, 0.3, names, 0.1, 0.9, last)],
  });
  const random = createRandom(1);
  const examples = Array.from({ length: 200 }, (_, at) => ({
    scored: scoredWith(0.55 + 0.3 * random(), at % 2 ? 0.02 * random() : 0.3 + 0.2 * random()),
    gold:
      at % 2 ? { entities: Int32Array.of(0, 1, 1), sizes: [1, 2] } : { entities: Int32Array.of(0, 0, 0), sizes: [3] },
  }));
  const { agent } = trainAgent(examples, ONE, random);
  const clash = scoredWith(0.7, 0.01);
  expect(bestFirst(clash, clash.columns[0]).clusters).toEqual([[0, 1, 2]]);
  expect(runAgent(agent, clash).clusters).toEqual([[0], [1, 2]]);
  expect(runAgent(agent, scoredWith(0.7, 0.4)).clusters).toEqual([[0, 1, 2]]);
});

it("beats its starting policy on new documents", () => {
  const random = createRandom(5);
  const [training, fresh] = [30, 30].map((length) => Array.from({ length }, () => example(14, random, 2)));
  const conll = (agent) =>
    scoreCorpus(
      fresh.map(({ scored, gold }) => ({
        key: groups([...gold.entities]),
        response: runAgent(agent, scored).clusters,
      })),
    ).conll;
  const config = { ...PAPER, agreement: true };
  expect(conll(trainAgent(training, config, random).agent)).toBeGreaterThan(conll(bestFirstAgent(config)) + 0.05);
});
