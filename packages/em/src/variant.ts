import type { Document, Mention, Resolution } from "@coref/core";
import type { Tables } from "./tables.js";

/** A parsed document and its mentions. Nothing here can hold a label. */
export interface Unlabelled {
  readonly doc: Document;
  readonly mentions: readonly Mention[];
}

/** A document, ready for many rounds. */
export interface Prepared {
  /** Adds the counts of a known partition: each mention's entity, or -1. */
  count(into: Tables, entities: Int32Array): void;
  /** Adds the counts that rules alone suggest. */
  seed(into: Tables): void;
  /** The E-step: adds the expected counts under the parameters. */
  expect(into: Tables, parameters: Parameters): void;
}

export interface Parameters {
  /** log P(value | coreferent) − log P(value | apart). */
  readonly ratios: Float64Array;
  /** The log odds of coreference in each context. */
  readonly priors: readonly number[];
}

/** A generative model of pairs. Its first `contexts` cells each count one context's cases, and so give the priors. */
export interface Variant {
  readonly contexts: number;
  readonly sizes: readonly number[];
  /** Whether the counts of the first M-step take part in every later one. */
  readonly anchored: boolean;
  prepare(document: Unlabelled): Prepared;
  resolve(document: Unlabelled, parameters: Parameters): Resolution;
}
