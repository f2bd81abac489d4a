export { fingerprintOf, modelBytes, type ModelSource, openPipeline } from "./model.js";
export { loadPlugins } from "./plugins.js";
