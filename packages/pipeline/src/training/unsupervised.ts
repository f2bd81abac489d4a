import { CorefError, createRandom, type Document, type LabelledDocument, type OnProgress } from "@coref/core";
import { type EmOptions, trainEm, type Unlabelled } from "@coref/em";
import { entitiesOf } from "@coref/features";
import { IMPROVED, type Settings, trainHaghighiKlein } from "@coref/haghighi-klein";
import { openModel, type System, withSystems } from "../model.js";

export interface UnsupervisedOptions {
  /** Everything else in this model is kept. */
  readonly base: Uint8Array;
  /** It becomes the new model's default. */
  readonly system: "em" | "haghighi-klein";
  readonly documents: readonly Document[];
  /** The only labels that are read. EM starts from them, and the sampler takes α from them. */
  readonly labelled?: LabelledDocument;
  readonly em?: Pick<EmOptions, "variant" | "rounds">;
  readonly sampler?: Settings;
  readonly seed?: number;
  readonly onProgress?: OnProgress;
}

/** Learns a resolver from unlabelled text, and gives a model file. */
export function trainUnsupervised(options: UnsupervisedOptions): Uint8Array {
  const { base, system: name, documents, labelled, seed = 1, onProgress } = options;
  if (labelled && !labelled.chains.some((chain) => chain.length > 1)) {
    throw new CorefError(
      "no-chains",
      `the labelled document "${labelled.doc.id}" has no chains`,
      "give one with coreference labels, or none",
    );
  }
  const model = openModel(base);
  const read = (given: Document): Unlabelled => {
    const doc = model.syntax.annotate(given);
    return { doc, mentions: model.detector.find(doc) };
  };
  const unlabelled = documents.map((doc, index) => (onProgress?.("reading", index + 1, documents.length), read(doc)));
  if (!unlabelled.some(({ mentions }) => mentions.length > 1)) {
    throw new CorefError(
      "no-mentions",
      "the documents hold no mentions to learn from",
      "give some files of English text",
    );
  }
  const example = labelled && read(labelled.doc);
  const start = example && { ...example, entities: entitiesOf(example.doc, example.mentions, labelled.chains) };
  // Ng sets α to the labelled document's share of mentions that are in no chain.
  const alpha = start
    ? Math.max(0.1, start.entities.filter((entity) => entity < 0).length / (start.entities.length || 1))
    : IMPROVED.alpha;
  const settings = options.sampler ?? { ...IMPROVED, alpha };
  const system: System =
    name === "em"
      ? { kind: name, model: trainEm(unlabelled, { ...options.em, labelled: start, onProgress }) }
      : { kind: name, model: trainHaghighiKlein(unlabelled, createRandom(seed), { settings, onProgress }) };
  return withSystems(model, [[name, system]]);
}
