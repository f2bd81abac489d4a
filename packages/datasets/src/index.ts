export { CORPORA, type CorpusName, genreOf, NON_COMMERCIAL_GENRES, oneOf, type Split, SPLITS } from "./catalogue.js";
export { dataFolder } from "./folder.js";
export { type GapExample, loadGap, loadSplit, loadWinoBias } from "./load.js";
export { fetchDataset, type FetchOptions } from "./fetch.js";
export { type Dataset, DATASETS } from "./sources.js";
