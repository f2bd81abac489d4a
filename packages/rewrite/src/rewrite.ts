import { type Analysis, CorefError, type Mention, offsetsOf, pronounOf, wordTable } from "@coref/core";
import { applyChanges, type Change } from "./edits.js";
import { casedLike, contractedVerb, fixesNumber, isPossessive, isQuestionTag, possessiveOf } from "./grammar.js";
import { DEFAULT_MIN_CONFIDENCE, type RewriteOptions, type Rewritten } from "./types.js";
import { standIns, type Substitution } from "./stand-ins.js";
import { wordingOf } from "./wording.js";

function check({ minConfidence = 0, chunks = [] }: RewriteOptions): void {
  if (!(minConfidence >= 0 && minConfidence <= 1)) {
    throw new CorefError("bad-option", `${minConfidence} is no confidence`, "give a number from 0 to 1");
  }
  if (!chunks.every((offset) => Number.isInteger(offset) && offset >= 0)) {
    throw new CorefError("bad-option", "a chunk boundary is no offset", "give whole numbers from 0");
  }
}

/** What would be replaced by what, before any question of wording. */
export function substitutions(analysis: Analysis, options: RewriteOptions = {}): Substitution[] {
  check(options);
  const { minConfidence = DEFAULT_MIN_CONFIDENCE, nounPhrases, chunks } = options;
  const table = wordTable(analysis.doc);
  const cuts = new Int32Array(chunks ? analysis.doc.text.length + 1 : 0);
  for (const offset of chunks ?? []) cuts[offset] = 1;
  for (let at = 1; at < cuts.length; at++) cuts[at]! += cuts[at - 1]!;
  const chunkOf = ({ head }: Mention): number | undefined => cuts[table.token(head).start];
  const isWanted = (mention: Mention, by: Mention): boolean => {
    if (mention.head >= by.core.start && mention.head < by.core.end) return false;
    if (mention.kind === "nominal") {
      const isAside =
        table.token(mention.head).relation === "appos" ||
        table.child(mention.head, "cop") >= 0 ||
        table.child(mention.head, "appos") >= 0;
      return (
        nounPhrases === true &&
        by.kind === "name" &&
        !mention.coordinated &&
        !isAside &&
        /^th(e|is|at|ese|ose)$/.test(table.lower(mention.start))
      );
    }
    const pronoun =
      mention.kind === "pronoun" && mention.end - mention.start === 1
        ? pronounOf(table.lower(mention.head))
        : undefined;
    return pronoun?.person === 3 && !pronoun.reflexive && pronoun.family !== "this" && pronoun.family !== "these";
  };
  return analysis.clusters.flatMap((cluster) => {
    const all = cluster.length > 1 ? standIns(analysis, cluster) : [];
    const named = new Set(
      chunks ? all.filter(({ mention, by }) => mention.kind === by.kind).map(({ mention }) => chunkOf(mention)) : [],
    );
    return all.filter(
      ({ mention, by, confidence }) =>
        confidence >= minConfidence && isWanted(mention, by) && !named.has(chunkOf(mention)),
    );
  });
}

const DEEPEST = 3;

/** The text with its pronouns replaced by what they stand for. Every other character is kept. */
export function rewriteAnalysis(analysis: Analysis, options: RewriteOptions = {}): Rewritten {
  const { doc } = analysis;
  const table = wordTable(doc);
  const apostrophe = doc.text.includes("’") ? "’" : "'";
  const wanted = substitutions(analysis, options);
  // A pronoun inside a replacement is carried away from its own chunk, so it is replaced in any case.
  const everywhere = options.chunks ? substitutions(analysis, { ...options, chunks: undefined }) : wanted;
  const atWord = new Map(everywhere.map((substitution) => [substitution.mention.head, substitution]));

  function phraseFor({ mention, by }: Substitution, inflected: boolean, depth: number): string | undefined {
    const phrase = wordingOf(table, by, mention, (word) => {
      const inner = atWord.get(word);
      return inner && depth < DEEPEST && inner.by.head !== by.head ? phraseFor(inner, true, depth + 1) : undefined;
    });
    const isPlural = by.traits.number === "plural" && !by.coordinated;
    return phrase && inflected && isPossessive(table, mention) ? possessiveOf(phrase, isPlural, apostrophe) : phrase;
  }

  const changes = wanted.flatMap((substitution): Change[] => {
    const { mention, by, confidence } = substitution;
    const phrase = phraseFor(substitution, !options.annotate, 0);
    const verb = mention.kind === "pronoun" ? contractedVerb(table, mention.end) : undefined;
    const words = mention.kind === "pronoun" || isPossessive(table, mention) ? mention : mention.core;
    const { start, end } = offsetsOf(doc, { start: words.start, end: words.end + (verb ? 1 : 0) });
    const original = doc.text.slice(start, end);
    if (!phrase) return [];
    if (options.annotate) return [{ start, end, confidence, replacement: `${original} [${phrase}]` }];
    const clashes = mention.traits.number !== by.traits.number && fixesNumber(table, mention.head);
    if (clashes || isQuestionTag(table, mention.head)) return [];
    return [
      {
        start,
        end,
        confidence,
        replacement: casedLike(table.token(mention.start).text, verb ? `${phrase} ${verb}` : phrase),
      },
    ];
  });
  return applyChanges(doc.text, changes);
}
