import { bestAssignment, type Edge } from "./assignment.js";
import type { DocumentPair, ScoreOptions } from "./types.js";

export const MATCHES = ["exact", "partial", "head"] as const;
export type Match = (typeof MATCHES)[number];

/** A mention as a set of words, which may have gaps. */
export interface WordMention {
  /** Positions in the document, in order. */
  readonly words: readonly number[];
  /** One of `words`; the first by default. */
  readonly head?: number;
  /** For a mention headed by an empty node: its sentence, and its dependencies as "parent:relation". */
  readonly zero?: { readonly sentence: number; readonly dependencies: readonly string[] };
}

export interface MatchOptions extends ScoreOptions {
  /** "exact" by default. */
  readonly match?: Match;
}

type WordChains = readonly (readonly WordMention[])[];

/** Chains of numbers, in which matched mentions share a number. `mentions` gives the mention behind each. */
export interface Matched<M> extends DocumentPair {
  readonly key: readonly (readonly number[])[];
  readonly response: readonly (readonly number[])[];
  readonly mentions: readonly M[];
  /** Mentions that were given again. */
  readonly repeated: { readonly key: readonly M[]; readonly response: readonly M[] };
}

const headOf = (mention: WordMention): number => mention.head ?? mention.words[0] ?? 0;

/**
 * Pairs mentions one to one as the CorefUD scorer does: zeros by their dependencies, then equal mentions, and then the
 * rest by the share of the key's words that they cover.
 */
export function matchMentions<M extends WordMention>(
  key: readonly (readonly M[])[],
  response: readonly (readonly M[])[],
  { match = "exact", singletons = true, sharedMentions = false }: MatchOptions = {},
): Matched<M> {
  if (!MATCHES.includes(match)) throw new TypeError(`"${match}" is not a way to match; use ${MATCHES.join(", ")}`);
  const identity = (mention: WordMention): string =>
    `${mention.words.join()}${match === "head" ? `^${headOf(mention)}` : ""}`;
  const prepare = (chains: readonly (readonly M[])[]): { chains: M[][]; repeated: M[] } => {
    const seen = new Map<string, { readonly mention: M; chain: number }>();
    const repeated: M[] = [];
    const distinct = chains.map((mentions, chain) =>
      mentions.flatMap((mention) => {
        const id = identity(mention);
        const first = seen.get(id);
        if (!first) return seen.set(id, { mention, chain }) && [mention];
        repeated.push(mention);
        if (!sharedMentions || first.chain === chain) return [];
        first.chain = chain;
        return [first.mention];
      }),
    );
    return { chains: distinct.filter((chain) => chain.length > (singletons ? 0 : 1)), repeated };
  };
  const [gold, found] = [prepare(key), prepare(response)];
  const mentions = inOrder(gold.chains) as M[];
  const candidates = inOrder(found.chains) as M[];
  const numbers = new Map(mentions.map((mention, number) => [mention, number]));
  const partner = new Map<M, number>();
  const taken = new Set<number>();

  /** A key mention is compared only with the candidates filed under its own `place`. */
  const pair = <P>(
    place: (m: M) => P | undefined,
    places: (m: M) => readonly P[],
    worth: (k: M, r: M) => number,
  ): void => {
    const filed = new Map<P | undefined, number[]>();
    candidates.forEach((candidate, column) => {
      for (const at of partner.has(candidate) ? [] : places(candidate)) {
        if (!filed.get(at)?.push(column)) filed.set(at, [column]);
      }
    });
    const edges = mentions.flatMap((mention, row): Edge[] =>
      (taken.has(row) ? [] : (filed.get(place(mention)) ?? [])).flatMap((column, rank) => {
        const weight = worth(mention, candidates[column] as M);
        // Among equals, the earlier mention wins.
        return weight > 0 ? [{ row, column, weight: weight - 1e-9 * (rank + row / mentions.length) }] : [];
      }),
    );
    for (const { row, column } of bestAssignment(edges)) {
      partner.set(candidates[column] as M, row);
      taken.add(row);
    }
  };
  pair(
    (m) => m.zero?.sentence,
    (m) => (m.zero ? [m.zero.sentence] : []),
    zeroSimilarity,
  );
  const equal = new Map(candidates.map((candidate) => [identity(candidate), candidate]));
  mentions.forEach((mention, row) => {
    const candidate = equal.get(identity(mention));
    if (!candidate || taken.has(row) || partner.has(candidate)) return;
    partner.set(candidate, row);
    taken.add(row);
  });
  if (match === "head")
    pair(
      headOf,
      (m) => [headOf(m)],
      (k, r) => common(k.words, r.words) / k.words.length,
    );
  if (match === "partial") {
    pair(
      headOf,
      (m) => m.words,
      (k, r) => (common(k.words, r.words) === r.words.length ? r.words.length / k.words.length : 0),
    );
  }
  for (const candidate of candidates) if (!partner.has(candidate)) partner.set(candidate, mentions.push(candidate) - 1);
  return {
    key: gold.chains.map((chain) => chain.map((mention) => numbers.get(mention) ?? -1)),
    response: found.chains.map((chain) => chain.map((mention) => partner.get(mention) ?? -1)),
    mentions,
    repeated: { key: gold.repeated, response: found.repeated },
  };
}

function inOrder(chains: WordChains): WordMention[] {
  const last = ({ words }: WordMention): number => words.at(-1) ?? 0;
  return [...new Set(chains.flat())].sort(
    (a, b) => (a.words[0] ?? 0) - (b.words[0] ?? 0) || last(a) - last(b) || a.words.length - b.words.length,
  );
}

function common<T>(a: Iterable<T>, b: Iterable<T>): number {
  const others = new Set(b);
  return [...new Set(a)].filter((item) => others.has(item)).length;
}

/** The F1 of the parents with their relations counts ten times as much as that of the parents alone. */
function zeroSimilarity(key: WordMention, response: WordMention): number {
  const f1 = (view: (dependency: string) => string): number => {
    const [a, b] = [new Set(key.zero?.dependencies.map(view)), new Set(response.zero?.dependencies.map(view))];
    return (2 * common(a, b)) / (a.size + b.size || 1);
  };
  return 10 * f1((dependency) => dependency) + f1((dependency) => dependency.split(":")[0] ?? "");
}
