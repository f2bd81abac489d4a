import { type Analysis, CorefError, rawDocument } from "@coref/core";
import type { CorpusDocument } from "@coref/corpus";
import { openPipeline } from "@coref/host";
import { type Pipeline, projectChains } from "@coref/pipeline";
import type { InputFlags, SystemFlags } from "./flags.js";
import { inputDocuments } from "./io.js";

export interface AnalysisFlags extends InputFlags, SystemFlags {
  readonly goldMentions?: boolean;
}

export interface Analysed {
  readonly input: CorpusDocument;
  readonly analysis: Analysis;
  readonly pipeline: Pipeline;
}

/** JSON has text and no words, so the words that its reader made up give way to the tokeniser's where the mentions fit them. */
export function withRealWords(input: CorpusDocument, pipeline: Pipeline): CorpusDocument {
  if (input.source?.format !== "json") return input;
  const { doc } = pipeline.analyse(rawDocument(input.doc.text, input.doc.id), { system: "heuristic" });
  const chains = projectChains(input, doc);
  return chains.flat().length === input.chains.flat().length ? { ...input, doc, chains } : input;
}

export async function* analyses(inputs: readonly string[], flags: AnalysisFlags): AsyncGenerator<Analysed> {
  const { goldMentions = false, system, seed } = flags;
  const pipeline = await openPipeline(flags);
  for await (const read of inputDocuments(inputs, flags, goldMentions)) {
    if (goldMentions && read.source?.format === "text") {
      throw new CorefError(
        "no-chains",
        "plain text marks no mentions",
        "give a labelled file, or leave out --gold-mentions",
        read.at,
      );
    }
    const input = goldMentions ? withRealWords(read, pipeline) : read;
    yield {
      input,
      pipeline,
      analysis: pipeline.analyse(input.doc, { system, seed, mentions: goldMentions ? input.chains.flat() : undefined }),
    };
  }
}
