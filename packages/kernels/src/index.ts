export { adam, type Dense, dense, type Parameter, parameter } from "./dense.js";
export { createHeap, type Heap } from "./heap.js";
export { type Kernels, packWeights, squash } from "./kernels.js";
