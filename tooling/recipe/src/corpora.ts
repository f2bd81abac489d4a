import { type LabelledDocument, NA, type Random, rawDocument, type Span, textOf } from "@coref/core";
import { type GapExample, genreOf, loadGap, loadSplit, NON_COMMERCIAL_GENRES } from "@coref/datasets";
import type { TrainingDocument } from "@coref/pipeline";
import { tokenise } from "@coref/syntax";
import { templateDocuments } from "./templates.js";

/** GUM's training documents, without the genres that are left out. */
export function gumTrain(name: "gum" | "ontogum", without: readonly string[]): LabelledDocument[] {
  return loadSplit(name, "train").filter(({ doc }) => !without.includes(genreOf(doc.id)));
}

export function genresLeftOut(allGenres: boolean): readonly string[] {
  return allGenres ? [] : NON_COMMERCIAL_GENRES;
}

/** LitBank marks few kinds of thing and links nominals by other rules, so only its pronouns and names are anaphors. */
export function litBankTrain(): TrainingDocument[] {
  return loadSplit("litbank", "train").flatMap(({ doc, chains }): TrainingDocument[] => [
    {
      doc,
      chains,
      known: (mentions, entities) => (antecedent, anaphor) =>
        antecedent !== NA || (entities[anaphor]! >= 0 && /pronoun|name/.test(mentions[anaphor]?.kind ?? "")),
    },
    { doc, chains, views: ["gold-mentions"] },
  ]);
}

/** GAP labels one pronoun against two names. It says nothing of other pronouns, or of the right name used again. */
function gapDocument({ id, text, pronoun, names }: GapExample): TrainingDocument {
  const doc = tokenise(rawDocument(text, id));
  const wordsOf = ({ start, end }: Span): Span[] => {
    const span = {
      start: doc.tokens.findIndex((token) => token.start === start),
      end: doc.tokens.findIndex((token) => token.end === end) + 1,
    };
    return span.start >= 0 && span.end > span.start ? [span] : [];
  };
  const right = names.filter(({ corefers }) => corefers).flatMap(wordsOf);
  const rightWords = new Set(right.flatMap((span) => textOf(doc, span).toLowerCase().split(" ")));
  return {
    doc,
    chains: [[...wordsOf(pronoun), ...right], ...names.filter(({ corefers }) => !corefers).map(wordsOf)],
    known(mentions, entities) {
      const target = mentions.findIndex(({ kind }, index) => entities[index] === 0 && kind === "pronoun");
      const follows = target >= 0 && entities.subarray(0, target).includes(0);
      return (antecedent, anaphor) => {
        const { kind, traits } = mentions[antecedent] ?? {};
        if (!traits) return follows && anaphor === target;
        const mayCorefer =
          kind === "pronoun"
            ? traits.gender === mentions[target]?.traits.gender
            : traits.name?.words.some((word) => rightWords.has(word));
        return entities[antecedent]! >= 0 || !mayCorefer;
      };
    },
  };
}

export function coreferenceTrain(without: readonly string[], random: Random): TrainingDocument[] {
  return [
    ...gumTrain("ontogum", without),
    ...litBankTrain(),
    ...loadGap("development").map(gapDocument),
    ...templateDocuments(20, random),
  ];
}
