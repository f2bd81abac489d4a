import type { Document } from "./document.js";
import type { Mention } from "./mention.js";
import type { Random } from "./random.js";
import type { WordVectors } from "./vectors.js";

/** The antecedent of a mention that has none (Clark and Manning 2015, section 2). */
export const NA = -1;

/**
 * Candidate pairs, as indices into `mentions`. An anaphor's pairs are adjacent: NA first, then earlier mentions from
 * the nearest to the farthest. Anaphors ascend. A long document is scored in several blocks of whole anaphors.
 */
export interface Pairs {
  readonly doc: Document;
  /** All of the document's mentions, in document order. */
  readonly mentions: readonly Mention[];
  readonly antecedent: Int32Array;
  readonly anaphor: Int32Array;
  readonly vectors: WordVectors;
}

export interface LabelledPairs {
  readonly pairs: Pairs;
  /** 1 where the two corefer. NA has 1 when none of the anaphor's other candidates does. */
  readonly labels: Uint8Array;
}

/** A named feature's share of a score, in log odds. */
export interface Contribution {
  readonly feature: string;
  readonly weight: number;
}

export interface PairwiseModel {
  /** A probability for each pair, NA pairs included. */
  score(pairs: Pairs): Float32Array;
  save(): Uint8Array;
  /** Why pair number `pair` has its score. */
  explain?(pairs: Pairs, pair: number): readonly Contribution[];
}

export interface PairwisePlugin {
  readonly id: string;
  /** Raise it when saved bytes change their meaning. */
  readonly version: number;
  train(data: readonly LabelledPairs[], random: Random): PairwiseModel;
  /** `version` is the one that saved the bytes: this plug-in's, or an earlier one. */
  load(bytes: Uint8Array, version?: number): PairwiseModel;
}
