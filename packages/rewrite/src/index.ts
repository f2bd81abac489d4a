export { newOffset, oldOffset } from "./edits.js";
export { rewriteAnalysis, substitutions } from "./rewrite.js";
export * from "./types.js";
export type { Substitution } from "./stand-ins.js";
