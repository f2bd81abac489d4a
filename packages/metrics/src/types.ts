/** A mention is known by a name, a number or a `[start, end]` pair. Equal values are the same mention. */
export type MentionId = string | number | readonly [number, number];

/** The chains of one document. */
export type Chains = readonly (readonly MentionId[])[];

/** Fractions between 0 and 1. */
export interface Score {
  readonly recall: number;
  readonly precision: number;
  readonly f1: number;
}

/** The two fractions of a metric, undivided, so that documents add up as they do in the official scorer. */
export interface Counts {
  readonly recallNumerator: number;
  readonly recallDenominator: number;
  readonly precisionNumerator: number;
  readonly precisionDenominator: number;
}

export const TALLIES = [
  "mentions",
  "muc",
  "bcub",
  "ceafm",
  "ceafe",
  "lea",
  "ngCeaf",
  "coreferenceLinks",
  "nonCoreferenceLinks",
] as const;

/** Everything counted in one document, or in several added together. */
export type Tally = Readonly<Record<(typeof TALLIES)[number], Counts>>;

export const METRICS = ["muc", "bcub", "ceafm", "ceafe", "blanc", "lea"] as const;
export type Metric = (typeof METRICS)[number];

export interface Scores extends Readonly<Record<Metric, Score>> {
  /** The mean F1 of MUC, B³ and CEAF-e. */
  readonly conll: number;
  /** How well the mentions were found, whatever their chains. */
  readonly mentions: Score;
  /** CEAF as Ng (2008) varies it. */
  readonly ngCeaf: Score;
}

export interface ScoreOptions {
  /** `false` drops chains of one mention from both sides. By default chains count as they are given. */
  readonly singletons?: boolean;
  /**
   * A mention given in two chains stays only in the first, as in the CoNLL scorer. With `true` it stays in both, as in
   * the CorefUD scorer, and the other side finds it in the last.
   */
  readonly sharedMentions?: boolean;
}

export interface DocumentPair {
  readonly key: Chains;
  readonly response: Chains;
}
