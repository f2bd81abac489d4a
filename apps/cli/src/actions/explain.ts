import { NA, offsetsOf } from "@coref/core";
import { jsonLine, oneLine, prettyExplanation } from "@coref/render";
import { analyses, type AnalysisFlags } from "../analysis.js";
import type { OutputFlags } from "../flags.js";
import { emit } from "../io.js";

interface Flags extends AnalysisFlags, OutputFlags {
  readonly to: "pretty" | "json";
  readonly at?: number;
}

async function* rendered(inputs: readonly string[], flags: Flags): AsyncGenerator<string> {
  const { at, to } = flags;
  for await (const { analysis, pipeline } of analyses(inputs, flags)) {
    const explanations = analysis.mentions.flatMap((mention, index) => {
      const { start, end } = offsetsOf(analysis.doc, mention);
      const isWanted = at === undefined ? analysis.antecedent[index] !== NA : start <= at && at < end;
      return isWanted ? [pipeline.explain(analysis, index)] : [];
    });
    const nothing = at === undefined ? "No links.\n" : `No mention at ${at}.\n`;
    if (to === "json") yield jsonLine({ id: analysis.doc.id, explanations });
    else yield `== ${oneLine(analysis.doc.id)} ==\n${explanations.map(prettyExplanation).join("\n") || nothing}`;
  }
}

export function explain(inputs: readonly string[], flags: Flags): Promise<void> {
  return emit(flags, rendered(inputs, flags));
}
