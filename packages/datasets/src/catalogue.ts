import { CorefError } from "@coref/core";

export const SPLITS = ["train", "dev", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** Corpora that `loadSplit` reads. "ontogum" is GUM's text under the OntoNotes conventions. */
export const CORPORA = ["ontogum", "gum", "ewt", "litbank"] as const;
export type CorpusName = (typeof CORPORA)[number];

/** GUM's genres whose texts may not be used commercially, by its LICENSE.txt. */
export const NON_COMMERCIAL_GENRES: readonly string[] = ["essay", "fiction", "letter", "podcast", "whow"];

/** "GUM_news_afghan" is news. */
export function genreOf(id: string): string {
  return id.split("_")[1] ?? "";
}

export function oneOf<T extends string>(what: string, value: string, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === value);
  if (found) return found;
  throw new CorefError("unknown-name", `there is no ${what} called "${value}"`, `use one of ${choices.join(", ")}`);
}
