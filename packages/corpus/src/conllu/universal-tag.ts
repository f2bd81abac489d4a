import type { Token } from "@coref/core";

const BY_TAG: readonly (readonly [RegExp, string])[] = [
  [/^NNP/, "PROPN"],
  [/^NN/, "NOUN"],
  [/^(PRP|WP|EX)/, "PRON"],
  [/^MD/, "AUX"],
  [/^VB/, "VERB"],
  [/^(JJ|AFX)/, "ADJ"],
  [/^W?RB/, "ADV"],
  [/^[PW]?DT/, "DET"],
  [/^(IN|RP)/, "ADP"],
  [/^(TO|POS)/, "PART"],
  [/^CC/, "CCONJ"],
  [/^(CD|LS)/, "NUM"],
  [/^UH/, "INTJ"],
  [/^(SYM|\$)/, "SYM"],
  [/^(\W|HYPH|NFP)/, "PUNCT"],
];

/** The universal part of speech that a Penn tag and a relation imply. */
export function universalTag({ tag, relation }: Token): string {
  if (!tag) return "_";
  if (/^(aux|cop)/.test(relation)) return "AUX";
  if (tag === "IN" && relation === "mark") return "SCONJ";
  if (/^W?DT$/.test(tag) && /^(nsubj|obj|obl|nmod)/.test(relation)) return "PRON";
  return BY_TAG.find(([pattern]) => pattern.test(tag))?.[1] ?? "X";
}
