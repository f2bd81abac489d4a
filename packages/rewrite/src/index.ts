export { newOffset, oldOffset } from "./edits.js";
export { rewriteAnalysis, type Substitution, substitutions } from "./rewrite.js";
export * from "./types.js";
