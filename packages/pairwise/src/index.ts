export type { TrainingOptions } from "./adagrad.js";
export { bellTree, bellTreeResolution } from "./bell-tree.js";
export { bestFirst, climb, type Threshold, tuneThreshold } from "./best-first.js";
export { classification, linearPlugin, type LossName, ranking, softmaxRanking } from "./linear.js";
export { type Loss, normalise, softmaxLoss } from "./losses.js";
