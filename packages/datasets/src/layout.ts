import type { CorpusName, Split } from "./catalogue.js";

/** Where a corpus keeps a split: the file that lists it, and the paths that the list gives. */
export interface Layout {
  readonly dataset: string;
  list(split: Split): string;
  paths(list: string, split: Split): string[];
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim() !== "");

/** Reddit's texts are not in GUM's repository. */
function gumNames(list: string, split: Split): string[] {
  const section = list.split(/^## /m).find((part) => part.split(/\s/)[0] === split) ?? "";
  return (section.match(/GUM_\w+/g) ?? []).filter((name) => !name.startsWith("GUM_reddit"));
}

const gum = (folder: string): Layout => ({
  dataset: "gum",
  list: () => "splits.md",
  paths: (list, split) => gumNames(list, split).map((name) => `${folder}/${name}.conllu`),
});

export const LAYOUTS: Readonly<Record<CorpusName, Layout>> = {
  ontogum: gum("coref/ontogum/conllu"),
  gum: gum("dep"),
  ewt: {
    dataset: "ewt",
    list: (split) => `not-to-release/file-lists/files.${split}`,
    paths: (list) => linesOf(list).map((path) => `not-to-release/sources/${path}`),
  },
  litbank: {
    dataset: "litbank",
    list: (split) => `splits/${split}.ids`,
    paths: (list) => linesOf(list).map((name) => `coref/conll/${name.replace(/\.tsv$/, "")}.conll`),
  },
};
