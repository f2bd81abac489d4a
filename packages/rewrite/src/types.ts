export interface RewriteOptions {
  /** Less sure replacements are not made. Default: `DEFAULT_MIN_CONFIDENCE`. */
  readonly minConfidence?: number;
  /** Also replaces definite noun phrases ("the mathematician") where the chain has a name. */
  readonly nounPhrases?: boolean;
  /** Writes "she [Ada]" in place of "Ada". */
  readonly annotate?: boolean;
  /** Offsets at which the text will be cut. A mention is then left alone if its own chunk names what it stands for. */
  readonly chunks?: readonly number[];
}

/** Offsets count UTF-16 units, with the end excluded. */
export interface Edit {
  /** Where `original` lies in the old text. */
  readonly start: number;
  readonly end: number;
  readonly original: string;
  readonly replacement: string;
  /** Where `replacement` lies in the new text. */
  readonly newStart: number;
  readonly newEnd: number;
  readonly confidence: number;
}

export interface Rewritten {
  readonly text: string;
  /** In order, and never overlapping. */
  readonly edits: readonly Edit[];
}

/** Chosen on OntoGUM dev: see docs/rewrite.md. */
export const DEFAULT_MIN_CONFIDENCE = 0.6;
