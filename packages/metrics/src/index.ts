export { score, scoreCorpus, summarise, tally } from "./score.js";
export { METRICS } from "./types.js";
export type { Chains, Counts, DocumentPair, MentionId, Metric, Score, ScoreOptions, Scores, Tally } from "./types.js";
