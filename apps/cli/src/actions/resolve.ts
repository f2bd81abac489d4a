import { CorefError } from "@coref/core";
import { type CorpusDocument, createWriter, withChains } from "@coref/corpus";
import { compareDocument, errorsOf } from "@coref/evaluation";
import { readInputs } from "@coref/files";
import { report, reportedClusters } from "@coref/pipeline";
import { jsonLine, oneLine, PAGE_END, PAGE_START, pageSection, prettyChains } from "@coref/render";
import { type Analysed, analyses, type AnalysisFlags } from "../analysis.js";
import type { OutputFlags, ReportFlags } from "../flags.js";
import { emit, isTerminal } from "../io.js";
import { usageError, warn } from "../messages.js";

interface Flags extends AnalysisFlags, ReportFlags, OutputFlags {
  readonly to: "pretty" | "json" | "jsonlines" | "conll" | "conllu" | "html";
  readonly key?: string;
}

/** A page explains so many mentions of a document, so that a novel's stays small enough to open. */
const MOST_EXPLAINED = 5000;

function asCorpus({ input, analysis }: Analysed, singletons?: boolean): CorpusDocument {
  const chains = reportedClusters(analysis, singletons).map((cluster) =>
    cluster.flatMap((index) => analysis.mentions[index] ?? []),
  );
  return withChains(input, chains, analysis.doc);
}

function section(analysed: Analysed, { singletons }: Flags, keys: readonly CorpusDocument[] | undefined): string {
  const { analysis, pipeline } = analysed;
  const explanations = reportedClusters(analysis, singletons)
    .flat()
    .sort((a, b) => a - b)
    .slice(0, MOST_EXPLAINED)
    .map((index) => pipeline.explain(analysis, index));
  const key = keys?.length === 1 ? keys[0] : keys?.find(({ doc }) => doc.id === analysis.doc.id);
  if (keys && !key)
    throw new CorefError(
      "mismatch",
      `the key has no document "${analysis.doc.id}"`,
      "give the documents the same names in both",
    );
  const errors = key && errorsOf(compareDocument(key, asCorpus(analysed), { singletons: false }));
  return pageSection(report(analysis, { singletons }), {
    explanations,
    errors: errors && inText(errors, key.doc.text, analysis.doc.text),
  });
}

/** Moves errors from the key's text to one that differs from it in spacing. */
function inText(errors: ReturnType<typeof errorsOf>, from: string, to: string): ReturnType<typeof errorsOf> {
  const places = (text: string): number[] => Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const targets = places(to);
  const moved = new Map(places(from).map((offset, rank) => [offset, targets[rank] ?? 0]));
  return errors.map(({ anaphor, ...rest }) => ({
    ...rest,
    anaphor: { ...anaphor, start: moved.get(anaphor.start) ?? 0, end: (moved.get(anaphor.end - 1) ?? 0) + 1 },
  }));
}

async function* rendered(inputs: readonly string[], flags: Flags): AsyncGenerator<string> {
  const { to, singletons } = flags;
  const keys = flags.key ? await readInputs([flags.key]) : undefined;
  const write = createWriter(to === "pretty" || to === "html" ? "json" : to, { onWarning: warn });
  const colour = isTerminal(flags) && process.stdout.hasColors();
  let count = 0;
  for await (const analysed of analyses(inputs, flags)) {
    const { analysis, input } = analysed;
    const isAlone =
      input.source?.format === "text" &&
      (flags.text !== undefined || (inputs.length <= 1 && [input.at?.file, "-", undefined].includes(inputs[0])));
    if (to === "json") yield jsonLine(report(analysis, flags));
    else if (to === "html") yield (count ? "" : PAGE_START) + section(analysed, flags, keys);
    else if (to !== "pretty") yield write(asCorpus(analysed, singletons));
    else
      yield `${count ? "\n" : ""}${isAlone ? "" : `== ${oneLine(analysis.doc.id)} ==\n`}${prettyChains(report(analysis, { singletons }), { colour })}`;
    count++;
  }
  if (to === "html") yield (count ? "" : PAGE_START) + PAGE_END;
}

export function resolve(inputs: readonly string[], flags: Flags): Promise<void> {
  if (flags.key && flags.to !== "html")
    throw usageError("--key goes with --to html", "add that, or use `coref score --errors`");
  return emit(flags, rendered(inputs, flags), { escaped: flags.to === "pretty" });
}
