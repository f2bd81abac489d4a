import { CorefError } from "@coref/core";
import type { CorpusDocument } from "@coref/corpus";
import { compareCorpora, type Compared } from "@coref/evaluation";
import { readInputs } from "@coref/files";
import type { OutputFlags } from "../flags.js";
import { emit } from "../io.js";
import { warn } from "../messages.js";
import { scoreReport, type ScoringFlags } from "../score-report.js";

interface Flags extends ScoringFlags, OutputFlags {
  readonly against?: string;
}

/** Plain text in a folder, such as its README, is passed over. */
export async function labelledDocuments(path: string): Promise<CorpusDocument[]> {
  const documents = (await readInputs([path])).filter(({ source }) => source?.format !== "text");
  if (documents.length > 0) return documents;
  throw new CorefError("no-chains", "this holds no labelled document", "give CoNLL-2012, CoNLL-U, jsonlines or JSON", {
    file: path,
  });
}

export async function score(key: string, response: string, flags: Flags): Promise<void> {
  const keys = await labelledDocuments(key);
  const compare = async (path: string): Promise<Compared[]> =>
    compareCorpora(keys, await labelledDocuments(path), { ...flags, onWarning: warn });
  const [first, second] = [await compare(response), flags.against ? await compare(flags.against) : undefined];
  if (keys.length < 5 && (flags.confidence || second))
    warn(`documents are what is resampled, and ${keys.length} are too few to tell much`);
  await emit(
    flags,
    scoreReport(first, flags, flags.singletons ? "singletons as in the files" : "no singletons", second),
  );
}
