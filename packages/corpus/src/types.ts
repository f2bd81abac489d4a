import type { CorefError, LabelledDocument, Place } from "@coref/core";

export const FORMATS = ["text", "json", "jsonlines", "conll", "conllu"] as const;
export type Format = (typeof FORMATS)[number];

/** A CorefUD mention, which may have gaps and may stand on empty nodes. */
export interface NodeMention {
  /** Word indices across the document. An empty node lies between two: `8.1` is a thousandth after word 8. */
  readonly words: readonly number[];
  /** One of `words`, where the file says which. */
  readonly head?: number;
  /** For a mention headed by an empty node: its sentence, and its enhanced dependencies such as "3:nsubj". */
  readonly zero?: { readonly sentence: number; readonly dependencies: readonly string[] };
}

/** What a file held beyond words and chains, kept so that writing the same format loses nothing. */
export type Source =
  | { readonly format: "text" }
  | { readonly format: "json" | "jsonlines"; readonly record: Readonly<Record<string, unknown>> }
  | { readonly format: "conll"; readonly header: string; readonly rows: readonly (readonly string[])[] }
  | { readonly format: "conllu"; readonly lines: readonly string[]; readonly fields: string | undefined };

export interface CorpusDocument extends LabelledDocument {
  /** Where the document begins. */
  readonly at?: Place;
  readonly source?: Source;
  /** CoNLL-U only: the chains as written. `chains` has what spans can hold of them. */
  readonly entities?: readonly (readonly NodeMention[])[];
}

export type OnWarning = (message: string) => void;

export interface ReadOptions {
  /** Told from the content by default. */
  readonly format?: Format;
  /** The name used in errors, and for documents that have none. */
  readonly file?: string;
  /** `false` leaves the chains unread, so that faults in them do not matter. */
  readonly chains?: boolean;
  /** The most characters that one document may have. There is no limit by default. */
  readonly maxSize?: number;
  /** Told of each bad document, and reading goes on with the next. Without it, the first one throws. */
  readonly onError?: (error: CorefError) => void;
}

/** Takes a file line by line, and gives back documents as they are completed. */
export interface LineReader {
  push(line: string, number: number): readonly CorpusDocument[];
  end(number: number): readonly CorpusDocument[];
}

export interface ReaderContext {
  readonly file: string;
  readonly chains: boolean;
  /** Builds some documents, or reports why it cannot. */
  attempt(build: () => readonly CorpusDocument[]): readonly CorpusDocument[];
}
