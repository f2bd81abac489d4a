import { closureOf, createRandom, type Resolver } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import { emResolver, type EmOptions, heuristic, trainEm, type Unlabelled } from "@coref/em";
import { load } from "@coref/english";
import { compareDocument, chainsOf } from "@coref/evaluation";
import { entitiesOf } from "@coref/features";
import { FAITHFUL, haghighiKleinResolver, IMPROVED, type Settings, trainHaghighiKlein } from "@coref/haghighi-klein";
import { summarise, type Tally } from "@coref/metrics";
import { markdownTable, percent, talliesOf } from "./shared.js";

const pipeline = await load();
const [training, dev] = [loadSplit("ontogum", "train"), loadSplit("ontogum", "dev")];
const labelledAt = training.findIndex(({ doc }) => doc.id === "GUM_news_afghan");
const SAMPLER_RUNS = 5;

interface Data {
  readonly perfect: boolean;
  readonly train: readonly Unlabelled[];
  readonly test: readonly Unlabelled[];
  readonly labelled: EmOptions["labelled"];
}

function dataOf(perfect: boolean): Data {
  const [train = [], test = []] = [training, dev].map((documents) =>
    documents.map(({ doc, chains }) =>
      pipeline.analyse(doc, { system: "heuristic", mentions: perfect ? chains.flat() : undefined }),
    ),
  );
  const one = train[labelledAt];
  return {
    perfect,
    train,
    test,
    labelled: one && { ...one, entities: entitiesOf(one.doc, one.mentions, training[labelledAt]?.chains ?? []) },
  };
}

/** With singletons and without: plain CEAF differs from Ng's variant only in counting them. */
function tallies({ test }: Data, resolver: Resolver, runs: number): Tally[][] {
  const responses = Array.from({ length: runs }, (_, run) =>
    dev.map((key, at) => {
      const { doc, mentions } = test[at] as Unlabelled;
      const chains = chainsOf({ doc, mentions, ...resolver.resolve(doc, mentions, createRandom(run + 1)) });
      return {
        key,
        response: { doc, chains: chains.filter((chain) => chain.length > 1 || chain[0]?.kind !== "event") },
      };
    }),
  ).flat();
  return [true, false].map((singletons) =>
    responses.map(({ key, response }) => compareDocument(key, response, { singletons }).tally),
  );
}

type Row = (data: Data) => Resolver;

// Ng runs EM and the sampler on the unlabelled test documents themselves. Our variants learn from the training text.
const em =
  (options: EmOptions): Row =>
  (data) =>
    emResolver(
      trainEm(options.variant === "faithful" ? data.test : data.train, { ...options, labelled: data.labelled }),
    );
const sampler =
  (changes: Partial<Settings>): Row =>
  ({ test, perfect }) =>
    haghighiKleinResolver(
      trainHaghighiKlein(test, createRandom(1), {
        settings: { ...FAITHFUL, alpha: perfect ? 0.4 : 0.7, runs: 1, ...changes },
      }),
    );
const MODIFIED = { relaxedHeads: true, agreement: true, salience: "pronouns" } as const;

/** Each with Ng's MUC, CEAF and CEAF variant on ACE 2003 Broadcast News and Newswire, with system mentions. */
const ROWS: readonly (readonly [title: string, row: Row | string, ng?: string])[] = [
  [
    "All in one cluster",
    () => ({
      resolve: (_, mentions) =>
        closureOf(
          mentions.length,
          mentions.map((_, at) => [0, at]),
        ),
    }),
  ],
  ["Heuristic baseline", () => heuristic, "36.4 48.4 46.3; 43.2 54.2 50.3"],
  ["Degenerate EM", em({ variant: "faithful", rounds: 0 })],
  ["EM", em({ variant: "faithful" }), "51.6 55.7 52.9; 57.8 59.6 52.8"],
  ["Haghighi–Klein", sampler({}), "45.2 45.2 39.0; 41.9 48.8 41.7"],
  ["+ relaxed heads", sampler({ relaxedHeads: true }), "47.0 47.5 42.3; 45.0 52.6 46.3"],
  ["+ agreement", sampler({ relaxedHeads: true, agreement: true }), "48.9 51.4 47.0; 46.0 54.5 48.4"],
  ["+ pronoun-only salience", sampler(MODIFIED), "52.6 54.7 51.1; 50.0 57.4 51.2"],
  ["Supervised C4.5", "c45", "60.4 61.8 59.9; 60.6 64.5 60.6"],
  ["Ours: linked EM, before any round", em({ rounds: 0 })],
  ["Ours: linked EM, one round", em({ rounds: 1 })],
  ["Ours: linked EM (the default)", em({})],
  ["Ours: sampler + λ = 0.0001", sampler({ ...MODIFIED, lambda: 1e-4 })],
  ["Ours: + discourse", sampler({ ...MODIFIED, lambda: 1e-4, discourse: true })],
  [
    "Ours: + local voting (the default)",
    ({ train }) => haghighiKleinResolver(trainHaghighiKlein(train, createRandom(1), { settings: IMPROVED })),
  ],
  ["Supervised ranker", "ranking"],
];

function cells(data: Data, title: string, row: Row | string): string {
  const setting = data.perfect ? "gold-mentions" : "given";
  const resolver = typeof row === "string" ? undefined : row(data);
  const runs = /Haghighi|\+/.test(title) ? SAMPLER_RUNS : 1;
  const [kept = [], dropped = []] = resolver
    ? tallies(data, resolver, runs)
    : [true, false].map((singletons) => talliesOf(pipeline, dev, setting, { system: `${row}` }, singletons));
  const { muc, ngCeaf, conll } = summarise(dropped);
  return [muc.f1, summarise(kept).ceafm.f1, ngCeaf.f1, conll].map(percent).join(" ");
}

const settings = [dataOf(false), dataOf(true)];
const rows = ROWS.map(([title, row, ng = ""]) => {
  const start = performance.now();
  const own = settings.map((data) => cells(data, title, row));
  console.error(`${title}: ${Math.round((performance.now() - start) / 1000)} s`);
  return [title, ...own, ng];
});
console.log(
  `MUC, CEAF, CEAF variant, CoNLL\n\n${markdownTable([["", "System mentions", "Perfect mentions", "Ng: BN; NW"], ...rows])}`,
);
