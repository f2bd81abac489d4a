export interface Dataset {
  readonly name: string;
  readonly summary: string;
  readonly licence: string;
  /** Where a file lies on GitHub, as OWNER/REPOSITORY/COMMIT/PATH. */
  locate(path: string): string;
}

export const DATASETS: readonly Dataset[] = [
  {
    name: "gum",
    summary: "GUM and OntoGUM, by Amir Zeldes and the GUM annotators: trees and coreference in 15 genres",
    licence: "CC BY 4.0 for the labels; the texts vary, and five genres are non-commercial (see LICENSE.txt)",
    locate: (path) => `amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/${path}`,
  },
  {
    name: "ewt",
    summary: "the Universal Dependencies English Web Treebank (Silveira et al., 2014): tags and trees",
    licence: "CC BY-SA 4.0",
    locate: (path) => `UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/${path}`,
  },
  {
    name: "litbank",
    summary: "LitBank (Bamman, Lewke and Mansoor, 2020): coreference in excerpts of novels, and three whole ones",
    licence: "CC BY 4.0",
    locate: (path) =>
      path.startsWith("splits/")
        ? `dbamman/lrec2020-coref/e30de53743d36d1ea2c9e7292c69477fa332713c/data/litbank_tenfold_splits/0/${path.slice(7)}`
        : `dbamman/litbank/3e50db0ffc033d7ccbb94f4d88f6b99210328ed8/${path}`,
  },
  {
    name: "gap",
    summary: "GAP (Webster et al., 2018): ambiguous pronouns from Wikipedia, balanced by gender",
    licence: "Apache-2.0",
    locate: (path) => `google-research-datasets/gap-coreference/83135f26025cdd705c04f77e940d0c9201116b80/${path}`,
  },
  {
    name: "winobias",
    summary: "WinoBias (Zhao et al., 2018): sentences that test for gender stereotypes",
    licence: "MIT",
    locate: (path) =>
      `uclanlp/corefBias/0bce984dd081bbc10b0622f326727a024c607895/${path === "LICENSE" ? "" : "WinoBias/wino/data/conll_format/"}${path}`,
  },
];
