import {
  type Clustering,
  type Document,
  type LabelledDocument,
  type LabelledPairs,
  type Mention,
  offsetsOf,
  rawDocument,
  type Span,
} from "@coref/core";
import { candidatePairs, entitiesOf, type IsKnown, labelPairs } from "@coref/features";
import type { Stages } from "../model.js";

/**
 * A way to show a document to the models: with its own words and trees, parsed afresh from its text, or with its gold
 * mentions given.
 */
export type View = "as-given" | "raw-text" | "gold-mentions";

export interface TrainingDocument extends LabelledDocument {
  /** By default "as-given", and "raw-text" too if the document has trees. */
  readonly views?: readonly View[];
  /** For labels that cover only some mentions: which pairs they say anything of. The agent does not learn from these. */
  readonly known?: (mentions: readonly Mention[], entities: Int32Array) => IsKnown;
}

export interface Example extends LabelledPairs {
  readonly chains: Clustering;
  readonly entities: Int32Array;
  readonly view: View;
  readonly partial: boolean;
}

/** The same chains over another tokenisation of the text. A mention that does not fit its words is left out. */
export function projectChains({ doc, chains }: LabelledDocument, onto: Document): Span[][] {
  const starts = new Map(onto.tokens.map(({ start }, word) => [start, word]));
  const ends = new Map(onto.tokens.map(({ end }, word) => [end, word + 1]));
  return chains.map((chain) =>
    chain.flatMap((span) => {
      const offsets = offsetsOf(doc, span);
      const [start, end] = [starts.get(offsets.start), ends.get(offsets.end)];
      return start === undefined || end === undefined ? [] : [{ start, end }];
    }),
  );
}

export function examplesOf(document: TrainingDocument, { syntax, detector, vectors }: Stages): Example[] {
  const hasTrees = document.doc.tokens.some((token) => token.relation);
  const { views = hasTrees ? ["as-given", "raw-text"] : ["as-given"], known } = document;
  return views.map((view) => {
    const doc = syntax.annotate(view === "raw-text" ? rawDocument(document.doc.text, document.doc.id) : document.doc);
    const chains = view === "raw-text" ? projectChains(document, doc) : document.chains;
    const mentions = view === "gold-mentions" ? detector.describe(doc, chains.flat()) : detector.find(doc);
    const entities = entitiesOf(doc, mentions, chains);
    const labelled = labelPairs(candidatePairs(doc, mentions, vectors), entities, known?.(mentions, entities));
    return { ...labelled, chains, entities, view, partial: known !== undefined };
  });
}
