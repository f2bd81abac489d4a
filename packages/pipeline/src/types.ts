import type { Analysis, Document, Explanation, OffsetUnit, PairwisePlugin, Resolved, Span } from "@coref/core";

/** The systems of the bundled model. */
export const SYSTEMS = [
  "entity-centric",
  "ranking",
  "classification",
  "heuristic",
  "em",
  "haghighi-klein",
  "c45",
  "clark-manning",
  "softmax",
  "neural",
] as const;

/** A plug-in's id is a system too: that model alone, with best-first clustering. */
export type SystemName = (typeof SYSTEMS)[number] | (string & {});

export interface AnalyseOptions {
  /** Default: the model's most accurate configuration. */
  readonly system?: SystemName;
  /** Spans of words to take as the mentions, in place of detecting them. The input must have its tokens. */
  readonly mentions?: readonly Span[];
  /** "rules" finds mentions by the rules of Clark and Manning (2015) alone. Default: "learned". */
  readonly detection?: "learned" | "rules";
  /** For the systems that sample. Each document starts from it afresh. Default: 1. */
  readonly seed?: number;
}

export interface ReportOptions {
  /** Also list the mentions that are linked to nothing. Default: false. */
  readonly singletons?: boolean;
  /** Default: "utf16", which `String.prototype.slice` takes. */
  readonly offsets?: OffsetUnit;
}

export type ResolveOptions = AnalyseOptions & ReportOptions;

export interface LoadOptions {
  /** The plug-ins that the model was trained with, besides the built-in ones. */
  readonly plugins?: readonly PairwisePlugin[];
}

/** A loaded model. It keeps nothing from one document to the next. */
export interface Pipeline {
  /** The systems that this model can run, its default first. */
  readonly systems: readonly SystemName[];
  /** Tokens, tags, trees and speakers in the input are used; what is missing is predicted. */
  analyse(input: string | Document, options?: AnalyseOptions): Analysis;
  resolve(input: string | Document, options?: ResolveOptions): Resolved;
  /** Why the mention at this index of `analysis.mentions` has its link. The analysis must come from `analyse`. */
  explain(analysis: Analysis, mention: number): Explanation;
}
