export { fileError } from "./errors.js";
export { displayName, documentsOfFile, filesUnder, readBytes, readInputs, STDIN, textOfFile } from "./read.js";
export { checkWritable, writeAtomically } from "./write.js";
