export { baseModel } from "./model.js";
export { createPipeline } from "./pipeline.js";
export { isPlugin } from "./plugins.js";
export { report, reportedClusters } from "./report.js";
export { projectChains, type TrainingDocument } from "./training/examples.js";
export { PAPER_AGENT, train, type TrainOptions } from "./training/train.js";
export { trainUnsupervised, type UnsupervisedOptions } from "./training/unsupervised.js";
export * from "./types.js";
