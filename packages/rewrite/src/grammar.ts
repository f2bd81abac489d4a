import type { Mention, WordTable } from "@coref/core";

export function isPossessive(table: WordTable, { head, end, kind }: Mention): boolean {
  if (kind !== "pronoun") return table.token(end - 1).tag === "POS";
  const { tag, relation } = table.token(head);
  const form = table.lower(head);
  return form === "her"
    ? relation === "nmod:poss" || (tag === "PRP$" && !/obj|obl/.test(relation))
    : /^(his|hers|its|theirs?)$/.test(form);
}

export function possessiveOf(phrase: string, plural: boolean, apostrophe: string): string {
  if (/['’]s$/.test(phrase)) return phrase;
  return plural && /s$/i.test(phrase) ? phrase + apostrophe : `${phrase}${apostrophe}s`;
}

const VERBS = new Map(Object.entries({ "'re": "are", re: "are", "'ve": "have", "'ll": "will" }));

/** The full form of a verb that is joined to the word before it, or undefined if this word is none. */
export function contractedVerb(table: WordTable, word: number): string | undefined {
  if (table.token(word).start !== table.token(word - 1).end) return undefined;
  const form = table.lower(word);
  let next = word + 1;
  while (table.token(next).tag === "RB" && table.lower(next) !== "better") next++;
  const { tag } = table.token(next);
  const isParticiple = tag === "VBN" || tag === "VBD";
  if (form === "'d") return isParticiple || table.lower(next) === "better" ? "had" : "would";
  if (form !== "'s" && form !== "s") return VERBS.get(form);
  const isPerfect = isParticiple && (table.token(word).relation === "aux" || table.child(next, "obj") >= 0);
  return isPerfect || /^(been|got|had)$/.test(table.lower(next)) ? "has" : "is";
}

/** Whether a subject's verb shows its number, so that a phrase of the other number cannot take its place. */
export function fixesNumber(table: WordTable, word: number): boolean {
  const { head, relation } = table.token(word);
  const inflects = (verb: number): boolean =>
    /^VB[PZ]$/.test(table.token(verb).tag) || /^(was|were)$/.test(table.lower(verb));
  return relation.startsWith("nsubj") && [head, table.child(head, "aux"), table.child(head, "cop")].some(inflects);
}

/** "…, isn't she?" takes only a pronoun. */
export function isQuestionTag(table: WordTable, word: number): boolean {
  const verb = table.lower(word - 1) === "n't" ? word - 2 : word - 1;
  return (
    table.lower(word + 1) === "?" &&
    /^(VB|MD)/.test(table.token(verb).tag) &&
    table.lower(verb - 1) === "," &&
    !/^(him|her|them)$/.test(table.lower(word))
  );
}

/** Gives a phrase the capitals of the word that it replaces. */
export function casedLike(original: string, phrase: string): string {
  if (/^\p{Lu}{2,}$/u.test(original)) return phrase.toUpperCase();
  // A name such as "eBay" keeps its own first letter.
  return /^\p{Lu}/u.test(original) ? phrase.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase()) : phrase;
}
