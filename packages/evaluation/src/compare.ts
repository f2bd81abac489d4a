import { CorefError, type Document } from "@coref/core";
import type { CorpusDocument } from "@coref/corpus";
import { type Matched, matchMentions, type MatchOptions, type Tally, tally, type WordMention } from "@coref/metrics";
import { alignedChains, ownChains } from "./align.js";

/** One document of the key, scored. */
export interface Compared {
  readonly doc: Document;
  readonly matched: Matched<WordMention>;
  readonly tally: Tally;
}

export interface CompareOptions extends MatchOptions {
  readonly onWarning?: (message: string) => void;
}

export function compareDocument(
  key: CorpusDocument,
  response: CorpusDocument | undefined,
  options: CompareOptions = {},
): Compared {
  const { onWarning = (): void => undefined } = options;
  const found = response ? alignedChains(response, key, onWarning) : [];
  let matched = matchMentions(ownChains(key, key.doc), found, options);
  // CoNLL-U follows its own scorer, except that a file with a span in two chains still scores 100 against itself.
  const [inKey, inResponse] = [matched.repeated.key, matched.repeated.response].map((all) =>
    all.map(({ words }) => words).join(" "),
  );
  const sharedMentions = key.entities !== undefined && response?.entities !== undefined && inKey !== inResponse;
  if (sharedMentions) matched = matchMentions(ownChains(key, key.doc), found, { ...options, sharedMentions });
  for (const side of ["key", "response"] as const) {
    const { length, 0: first } = matched.repeated[side];
    const place = `the first at word ${Math.floor(first?.words[0] ?? 0) + 1}`;
    if (length)
      onWarning(
        `"${key.doc.id}": the ${side} has ${length} repeated mention${length > 1 ? "s" : ""} (${place}); each counts once${sharedMentions ? " in a chain" : ""}`,
      );
  }
  return { doc: key.doc, matched, tally: tally(matched.key, matched.response, { sharedMentions }) };
}

/** jsonlines writes a first part as "name_0", and CoNLL has no spaces in a name. */
const nameOf = ({ doc }: CorpusDocument): string => doc.id.replace(/_0$/, "").replace(/\s+/g, "_");

function listed(documents: readonly CorpusDocument[]): string {
  const names = documents.map(({ doc }) => `"${doc.id}"`);
  return names.length > 20 ? `${names.slice(0, 20).join(", ")} and ${names.length - 20} more` : names.join(", ");
}

const isAnnotated = ({ chains, entities }: CorpusDocument): boolean => (entities ?? chains).length > 0;

/** Pairs documents by name, and scores each of the key's. Whatever is amiss is told by name. */
export function compareCorpora(
  keys: readonly CorpusDocument[],
  responses: readonly CorpusDocument[],
  options: CompareOptions = {},
): Compared[] {
  const waiting = new Map<string, CorpusDocument[]>();
  for (const response of responses)
    if (!waiting.get(nameOf(response))?.push(response)) waiting.set(nameOf(response), [response]);
  const isOnlyPair = keys.length === 1 && responses.length === 1;
  const partners = isOnlyPair ? responses : keys.map((key) => waiting.get(nameOf(key))?.shift());
  if (!partners.some(Boolean)) {
    const problem = `no document is on both sides: the key has ${listed(keys.slice(0, 3)) || "none"} and the response ${listed(responses.slice(0, 3)) || "none"}`;
    throw new CorefError("mismatch", problem, "give the documents the same names in both");
  }
  const warn = (documents: readonly CorpusDocument[], what: string): void => {
    if (documents.length > 0) options.onWarning?.(`${what}: ${listed(documents)}`);
  };
  if (isOnlyPair && new Set([...keys, ...responses].map(nameOf)).size > 1)
    warn([...keys, ...responses], "the two documents have different names");
  warn(
    keys.filter((_, at) => !partners[at]),
    "missing from the response, and scored as empty",
  );
  warn(isOnlyPair ? [] : [...waiting.values()].flat(), "missing from the key, and left out");
  warn(
    keys.filter((key, at) => isAnnotated(key) && partners[at] && !isAnnotated(partners[at])),
    "the response has no coreference annotation",
  );
  if (!keys.some(isAnnotated)) warn(keys, "the key has no coreference annotation");
  return keys.map((key, at) => compareDocument(key, partners[at], options));
}
