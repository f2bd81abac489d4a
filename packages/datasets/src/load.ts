import { offsetTable, type Span } from "@coref/core";
import { type CorpusDocument, readDocuments } from "@coref/corpus";
import type { CorpusName, Split } from "./catalogue.js";
import { dataFolder, readData } from "./folder.js";
import { LAYOUTS } from "./layout.js";

export function loadSplit(name: CorpusName, split: Split, folder = dataFolder()): CorpusDocument[] {
  const { dataset, list, paths } = LAYOUTS[name];
  return paths(readData(folder, dataset, list(split)).text, split).flatMap((path) => {
    const { file, text } = readData(folder, dataset, path);
    return readDocuments(text, { file });
  });
}

/** A pronoun and two names from Webster et al. (2018). Spans are UTF-16 offsets into the text. */
export interface GapExample {
  readonly id: string;
  readonly text: string;
  readonly pronoun: Span;
  readonly feminine: boolean;
  readonly names: readonly (Span & { readonly corefers: boolean })[];
}

export function loadGap(split: "development" | "validation", folder = dataFolder()): GapExample[] {
  const rows = readData(folder, "gap", `gap-${split}.tsv`).text.trimEnd().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const cells = row.split("\t");
    const [id = "", text = "", pronoun = ""] = cells;
    const codePoints = offsetTable(text, "codepoint");
    const spanAt = (column: number): Span => {
      const start = codePoints.indexOf(Number(cells[column + 1]));
      return { start, end: start + (cells[column]?.length ?? 0) };
    };
    const names = [4, 7].map((column) => ({ ...spanAt(column), corefers: cells[column + 2] === "TRUE" }));
    return { id, text, pronoun: spanAt(2), feminine: /^(she|her)/i.test(pronoun), names };
  });
}

/** The development sentences of Zhao et al. (2018), whose pronouns follow ("pro") or defy ("anti") a stereotype. */
export function loadWinoBias(type: 1 | 2, stereotype: "pro" | "anti", folder = dataFolder()): CorpusDocument[] {
  const { file, text } = readData(folder, "winobias", `dev_type${type}_${stereotype}_stereotype.v4_auto_conll`);
  return readDocuments(text, { file });
}
