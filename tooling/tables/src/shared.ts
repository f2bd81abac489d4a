import type { CorpusDocument } from "@coref/corpus";
import { evaluateDocument, type Setting } from "@coref/evaluation";
import type { Tally } from "@coref/metrics";
import type { AnalyseOptions, Pipeline } from "@coref/pipeline";

export function talliesOf(
  pipeline: Pipeline,
  keys: readonly CorpusDocument[],
  setting: Setting,
  options: AnalyseOptions,
  singletons = false,
): Tally[] {
  return keys.map(
    (key) =>
      evaluateDocument((doc, mentions) => pipeline.analyse(doc, { ...options, mentions }), key, setting, { singletons })
        .tally,
  );
}

export const percent = (fraction: number): string => (100 * fraction).toFixed(1);

export function markdownTable([head = [], ...rows]: readonly (readonly string[])[]): string {
  return [head, head.map((_, column) => (column ? "--:" : "---")), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |\n`)
    .join("");
}
