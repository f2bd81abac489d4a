export { describeNeeding, describeWithShared, findProgram, repoPath, sharedPath } from "./needs.js";
export { parsed } from "./parsed.js";
export { temporaryFolder } from "./folders.js";
export { coref, serve, start, startCoref, until } from "./cli.js";
export { storyCorpus } from "./stories.js";
