import { createRandom, type LabelledDocument, loadVectors, type OnProgress } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import { trainMentions } from "@coref/mentions";
import { baseModel, train, trainUnsupervised } from "@coref/pipeline";
import { loadSyntax, type Syntax, trainSyntax } from "@coref/syntax";
import { coreferenceTrain, gumTrain } from "./corpora.js";
import { buildLexicon } from "./lexicon.js";
import { buildVectors } from "./vectors.js";

export const STEPS = ["vectors", "syntax", "rough-syntax", "mentions", "unsupervised", "supervised"] as const;
export type Step = (typeof STEPS)[number];

export interface Kitchen {
  readonly seed: number;
  /** Genres of GUM that no step may see. */
  readonly without: readonly string[];
  readonly systems?: readonly string[] | undefined;
  readonly onProgress: OnProgress;
  /** What an earlier step made. */
  made(step: Step): Uint8Array;
}

/** The one document whose labels EM and the sampler see. */
const LABELLED = "GUM_news_afghan";

function reparsed(syntax: Syntax, labelled: LabelledDocument): LabelledDocument {
  const tokens = labelled.doc.tokens.map((token) => ({ ...token, tag: "", head: -1, relation: "" }));
  return { ...labelled, doc: syntax.annotate({ ...labelled.doc, tokens }) };
}

export const RECIPE: Readonly<Record<Step, (kitchen: Kitchen) => Uint8Array | Promise<Uint8Array>>> = {
  vectors: () => buildVectors(),

  syntax({ seed, without, made, onProgress }) {
    const treebank = [...gumTrain("gum", without), ...loadSplit("ewt", "train")].map(({ doc }) => doc);
    return trainSyntax(treebank, loadVectors(made("vectors")), createRandom(seed), { onProgress });
  },

  // The real parser knows its own training text too well to show the mistakes that it makes on any other.
  "rough-syntax"({ seed, made, onProgress }) {
    const treebank = loadSplit("ewt", "train").map(({ doc }) => doc);
    return trainSyntax(treebank, loadVectors(made("vectors")), createRandom(seed), { epochs: 2, onProgress });
  },

  async mentions({ seed, without, made }) {
    const vectors = loadVectors(made("vectors"));
    const [syntax, rough] = [loadSyntax(made("syntax"), vectors), loadSyntax(made("rough-syntax"), vectors)];
    const ontoGum = gumTrain("ontogum", without);
    const bounds = ontoGum.flatMap((document) => [document, reparsed(syntax, document), reparsed(rough, document)]);
    const gum = gumTrain("gum", without);
    const entities = gum.map((document) => reparsed(syntax, document));
    const singletons = [...entities, ...gum.map((document) => reparsed(rough, document))].map(({ doc, chains }) => ({
      doc,
      chains: chains.filter((chain) => chain.length === 1),
    }));
    return trainMentions(
      { lexicon: await buildLexicon(vectors), bounds, singletons, entities },
      vectors,
      createRandom(seed),
    );
  },

  unsupervised({ seed, without, made, onProgress }) {
    const ontoGum = gumTrain("ontogum", without);
    const shared = {
      documents: ontoGum.map(({ doc }) => doc),
      labelled: ontoGum.find(({ doc }) => doc.id === LABELLED),
      seed,
      onProgress,
    };
    const base = baseModel({ vectors: made("vectors"), syntax: made("syntax"), mentions: made("mentions") });
    return trainUnsupervised({
      ...shared,
      system: "em",
      base: trainUnsupervised({ ...shared, system: "haghighi-klein", base }),
    });
  },

  supervised: ({ systems, seed, without, made, onProgress }) =>
    train({
      base: made("unsupervised"),
      documents: coreferenceTrain(without, createRandom(seed)),
      systems,
      seed,
      onProgress,
    }),
};
