import { type Document, type Mention, type Span, wordTable, type WordVectors } from "@coref/core";
import { describeSpans } from "./describe.js";
import { type Detection, findSpans, givenSpans } from "./find.js";
import { loadModel } from "./model.js";

export type { Detection } from "./find.js";
export type { LexiconSource } from "./lexicon/lexicon.js";
export { type MentionData, trainMentions } from "./train.js";

/** Both take a parsed document, and give mentions in document order. */
export interface MentionDetector {
  find(doc: Document, detection?: Detection): Mention[];
  /** The traits of spans that are already known. */
  describe(doc: Document, spans: readonly Span[]): Mention[];
}

export function loadMentions(bytes: Uint8Array, vectors: WordVectors): MentionDetector {
  const model = loadModel(bytes, vectors);
  return {
    find: (doc, detection = "learned") =>
      describeSpans(wordTable(doc), findSpans(wordTable(doc), model, detection), model),
    describe: (doc, spans) => describeSpans(wordTable(doc), givenSpans(wordTable(doc), spans), model),
  };
}
