export { loadSyntax, type Syntax } from "./annotate.js";
export { type SyntaxOptions, trainSyntax } from "./network/train.js";
export { tokenise } from "./tokenise.js";
