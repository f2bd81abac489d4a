export { describeNeeding, describeWithShared, findProgram, repoPath, sharedPath } from "./needs.js";
export { parsed } from "./parsed.js";
export { temporaryFolder } from "./folders.js";
