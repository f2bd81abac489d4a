export { gunzipped } from "./decode.js";
export { detectFormat } from "./detect.js";
export { readDocuments, streamDocuments } from "./read.js";
export { type CorpusDocument, type Format, FORMATS, type NodeMention, type ReadOptions } from "./types.js";
export { createWriter, withChains, writeDocuments, type WriteOptions } from "./write.js";
