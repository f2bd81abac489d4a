export { type Analyse, chainsOf, evaluateDocument, evaluateGap, evaluateWinoBias, type Setting } from "./benchmarks.js";
export { compareCorpora, type Compared, compareDocument, type CompareOptions } from "./compare.js";
export { type ErrorInContext, errorsOf } from "./errors.js";
export { REFERENCE_METRICS, type ReferenceMetric, referenceTotals } from "./reference-layout.js";
