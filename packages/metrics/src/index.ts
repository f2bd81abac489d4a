export { type LinkError, linkErrors } from "./link-errors.js";
export { type Match, type Matched, MATCHES, matchMentions, type MatchOptions, type WordMention } from "./match.js";
export { addTallies, score, scoreCorpus, summarise, tally } from "./score.js";
export {
  bootstrap,
  type Comparison,
  type Interval,
  pairedTest,
  type PerMetric,
  type ResampleOptions,
} from "./significance.js";
export { METRICS } from "./types.js";
export type { Chains, Counts, DocumentPair, MentionId, Metric, Score, ScoreOptions, Scores, Tally } from "./types.js";
