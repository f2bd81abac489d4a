import { jsonLine } from "@coref/render";
import { rewriteAnalysis, type RewriteOptions } from "@coref/rewrite";
import { analyses, type AnalysisFlags } from "../analysis.js";
import type { OutputFlags } from "../flags.js";
import { emit, isTerminal } from "../io.js";

interface Flags extends AnalysisFlags, OutputFlags, RewriteOptions {
  readonly to: "pretty" | "text" | "json";
}

async function* rendered(inputs: readonly string[], flags: Flags): AsyncGenerator<string> {
  // One file comes out with exactly its own line ends.
  let separator = "";
  for await (const { analysis } of analyses(inputs, flags)) {
    const { text, edits } = rewriteAnalysis(analysis, flags);
    yield flags.to === "json" ? jsonLine({ id: analysis.doc.id, text, edits }) : separator + text;
    separator = flags.to === "json" || text === "" || text.endsWith("\n") ? "" : "\n";
  }
  if (isTerminal(flags) || flags.text !== undefined) yield separator;
}

export function rewrite(inputs: readonly string[], flags: Flags): Promise<void> {
  return emit(flags, rendered(inputs, flags));
}
