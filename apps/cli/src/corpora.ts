import { statSync } from "node:fs";
import { CorefError } from "@coref/core";
import type { CorpusDocument } from "@coref/corpus";
import { CORPORA, loadSplit, type Split } from "@coref/datasets";
import type { InputFlags } from "./flags.js";
import { allDocuments } from "./io.js";

/** A corpus's name means that corpus, unless it is a file. Write ./gum for a folder of your own. */
export function isNamed(input: string, names: readonly string[]): boolean {
  return names.includes(input) && !statSync(input, { throwIfNoEntry: false })?.isFile();
}

export async function corpusDocuments(
  inputs: readonly string[],
  split: Split,
  flags: InputFlags,
  chains: boolean,
): Promise<CorpusDocument[]> {
  let documents: CorpusDocument[] = [];
  for (const input of inputs) {
    const name = CORPORA.find((corpus) => isNamed(input, [corpus]));
    documents = documents.concat(name ? loadSplit(name, split) : await allDocuments([input], flags, chains));
  }
  if (chains && !documents.some((document) => document.chains.length > 0)) {
    const hint =
      "give labelled CoNLL-2012, CoNLL-U, jsonlines or JSON; only --system em and haghighi-klein train on plain text";
    throw new CorefError("no-chains", `there are no chains in ${inputs.join(", ")}`, hint);
  }
  return chains ? documents.filter(({ source }) => source?.format !== "text") : documents;
}
