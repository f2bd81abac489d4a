export type { Chain, ChainMention, Explanation, PairwisePlugin, Resolved } from "@coref/core";
export { CorefError, isCorefError } from "@coref/core";
export { type Pipeline, type ResolveOptions, type SystemName, SYSTEMS } from "@coref/pipeline";
export { type Edit, newOffset, oldOffset, type RewriteOptions, type Rewritten } from "@coref/rewrite";
export type { EnglishOptions } from "./api.js";
