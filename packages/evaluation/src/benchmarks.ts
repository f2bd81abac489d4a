import { type Analysis, type Document, type Mention, offsetsOf, pronounOf, rawDocument, type Span } from "@coref/core";
import type { CorpusDocument } from "@coref/corpus";
import { type Compared, compareDocument, type CompareOptions } from "./compare.js";

/** A system under test. It is given mentions only where the setting says so. */
export type Analyse = (doc: Document, mentions?: readonly Span[]) => Analysis;

/** "given" keeps the corpus's words, trees and speakers; "raw" has its text alone; "gold-mentions" adds the mentions. */
export type Setting = "given" | "raw" | "gold-mentions";

export function chainsOf({ clusters, mentions }: Analysis): Mention[][] {
  return clusters.map((cluster) => cluster.flatMap((index) => mentions[index] ?? []));
}

/** Scores a system on one labelled document, without singletons unless the options keep them. */
export function evaluateDocument(
  analyse: Analyse,
  key: CorpusDocument,
  setting: Setting,
  options: CompareOptions = {},
): Compared {
  const { doc } = key;
  const analysis = analyse(
    setting === "raw" ? rawDocument(doc.text, doc.id) : doc,
    setting === "gold-mentions" ? key.chains.flat() : undefined,
  );
  const chains = chainsOf(analysis).filter((chain) => chain.length > 1 || chain[0]?.kind !== "event");
  return compareDocument(key, { doc: analysis.doc, chains }, { singletons: false, ...options });
}

/** The heads, in characters, of the mentions in one chain with the pronoun at `start`. */
function headsLinkedTo(analysis: Analysis, start: number): number[] {
  const { tokens } = analysis.doc;
  const chain = chainsOf(analysis).find((mentions) =>
    mentions.some(({ kind, head }) => kind === "pronoun" && tokens[head]?.start === start),
  );
  return (chain ?? []).flatMap(({ head, coordinated }) => (coordinated ? [] : (tokens[head]?.start ?? [])));
}

const within =
  ({ start, end }: Span) =>
  (offset: number): boolean =>
    offset >= start && offset < end;

export interface GapCase {
  readonly text: string;
  readonly pronoun: Span;
  readonly feminine: boolean;
  readonly names: readonly (Span & { readonly corefers: boolean })[];
}

export interface GapScores {
  readonly f1: number;
  readonly masculine: number;
  readonly feminine: number;
  /** Feminine F1 over masculine. */
  readonly bias: number;
}

/** GAP (Webster et al., 2018). The system sees the text alone. */
export function evaluateGap(analyse: Analyse, cases: readonly GapCase[]): GapScores {
  const answers = cases.flatMap(({ text, pronoun, feminine, names }) => {
    const heads = headsLinkedTo(analyse(rawDocument(text)), pronoun.start);
    return names.map((name) => ({ feminine, truth: name.corefers, said: heads.some(within(name)) }));
  });
  const f1 = (part: typeof answers): number =>
    (2 * part.filter(({ truth, said }) => truth && said).length) /
    (part.reduce((total, { truth, said }) => total + +truth + +said, 0) || 1);
  const [masculine, feminine] = [
    f1(answers.filter((answer) => !answer.feminine)),
    f1(answers.filter((answer) => answer.feminine)),
  ];
  return { f1: f1(answers), masculine, feminine, bias: masculine ? feminine / masculine : 0 };
}

export interface WinoBiasScores {
  /** The pronoun is in one chain with the right phrase. */
  readonly accuracy: number;
  /** The pronoun is in one chain with any phrase. */
  readonly resolved: number;
}

/** WinoBias (Zhao et al., 2018), on the first pronoun of each sentence. */
export function evaluateWinoBias(analyse: Analyse, documents: readonly CorpusDocument[]): WinoBiasScores {
  const results = documents.flatMap(({ doc, chains }) => {
    const isPronoun = ({ start, end }: Span): boolean =>
      end - start === 1 && pronounOf(doc.tokens[start]?.text.toLowerCase() ?? "") !== undefined;
    const [pronoun, phrase] = [chains.flat().find(isPronoun), chains.flat().find((span) => !isPronoun(span))];
    if (!pronoun || !phrase) return [];
    const heads = headsLinkedTo(analyse(doc), offsetsOf(doc, pronoun).start);
    const isPhrase = (offset: number): boolean =>
      !pronounOf(doc.tokens.find(({ start }) => start === offset)?.text.toLowerCase() ?? "");
    return [{ right: heads.some(within(offsetsOf(doc, phrase))), resolved: heads.some(isPhrase) }];
  });
  const share = (key: "right" | "resolved"): number =>
    results.filter((result) => result[key]).length / (results.length || 1);
  return { accuracy: share("right"), resolved: share("resolved") };
}
