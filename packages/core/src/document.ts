/** Word indices across the document, end exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A syntactic word: "don't" is two of them. */
export interface Token {
  /** The word with its typography made plain, such as straight quotes; the offsets give it as written. */
  readonly text: string;
  /** UTF-16 offsets into the document's text, end exclusive. */
  readonly start: number;
  readonly end: number;
  /** Penn Treebank tag, or "" when not known. */
  readonly tag: string;
  /** Word index across the document; -1 for a root, or when not known. */
  readonly head: number;
  /** Universal Dependencies relation with its subtype ("nmod:poss"), or "" when not known. */
  readonly relation: string;
  /** The named entity around this word, where the input marks them (OntoNotes: PERSON, ORG, GPE…). */
  readonly entity?: string;
  /** Code or a URL: never rewritten, and never a pronoun. */
  readonly literal?: boolean;
}

export interface Sentence extends Span {
  /** Counts from 0. A heading, a list item and a speaker's turn are paragraphs too. */
  readonly paragraph: number;
  readonly speaker?: string;
  readonly addressee?: string;
  /** Noun phrases, where the input has constituency trees. */
  readonly nounPhrases?: readonly Span[];
}

/** Holds no gold chains, so that no resolver can read them. Without tokens, it is raw text. */
export interface Document {
  readonly id: string;
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly sentences: readonly Sentence[];
  /** Some of the trees are our parser's, and so less to be trusted than a corpus's. */
  readonly predictedTrees?: boolean;
}

export type Clustering = readonly (readonly Span[])[];

export interface LabelledDocument {
  readonly doc: Document;
  readonly chains: Clustering;
  /** One for each chain, where the corpus has them (GUM: "person", "place"…). */
  readonly entityTypes?: readonly string[];
}

export function rawDocument(text: string, id = "text"): Document {
  return { id, text, tokens: [], sentences: [] };
}

/** Where a span of words lies in the text, in UTF-16 offsets. */
export function offsetsOf({ tokens }: Document, span: Span): { readonly start: number; readonly end: number } {
  const first = tokens[span.start];
  const last = tokens[span.end - 1];
  if (!first || !last) throw new RangeError(`words ${span.start}–${span.end} lie outside the ${tokens.length} words`);
  return { start: first.start, end: last.end };
}

/** A span's text, as written. */
export function textOf(doc: Document, span: Span): string {
  const { start, end } = offsetsOf(doc, span);
  return doc.text.slice(start, end);
}

/** Document order: by first word, and the longer span first. */
export function compareSpans(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

/**
 * The word of a span that hangs from outside it. Without a tree, it is the last word before any preposition, comma or
 * relative pronoun.
 */
export function headOf({ tokens }: Document, { start, end }: Span): number {
  const words = tokens.slice(start, end);
  if (words.some((token) => token.relation)) {
    const outside = ({ head }: Token): boolean => head < start || head >= end;
    const content = words.findIndex((token) => outside(token) && !/^(punct|case|cc|det|mark)/.test(token.relation));
    return start + Math.max(0, content < 0 ? words.findIndex(outside) : content);
  }
  const modifier = /^(of|in|on|at|for|from|to|with|by|who|whom|whose|which|that|and|or|,|\()$/;
  const stop = words.findIndex((token, at) => at > 0 && modifier.test(token.text));
  const last = stop < 0 ? words.length - 1 : stop - 1;
  return start + (last > 0 && /^['’]s?$/.test(words[last]?.text ?? "") ? last - 1 : last);
}
