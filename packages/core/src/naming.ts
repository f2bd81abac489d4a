import { type Document, type Span, textOf } from "./document.js";
import type { Mention } from "./mention.js";

/** Longer than this, a "name" is more likely a parsing error than a fuller form. */
const LONGEST_NAME = 6;
/** In a long chain, so is a form that makes up less than this share of its names. */
const RAREST = 0.03;

function merit({ kind, coordinated, core, traits }: Mention, isRare: boolean): number {
  if (kind === "pronoun") return 0;
  if (kind === "event") return 1;
  if (kind === "nominal") return 2;
  const words = traits.name?.words.length ?? 1;
  if (coordinated || words > LONGEST_NAME || isRare) return 3;
  return 3 + words + (traits.name?.title && words === 1 ? 0.5 : 0) - (core.end - core.start > words + 2 ? 0.75 : 0);
}

/** The mention that best stands for a chain: its fullest name, or else its first noun phrase. */
export function representative(chain: readonly Mention[]): Mention {
  const forms = chain.map(({ traits: { name } }) => (name ? `${name.title} ${name.words.join(" ")}` : ""));
  const counts = new Map<string, number>();
  for (const form of forms) counts.set(form, (counts.get(form) ?? 0) + 1);
  const least = RAREST * (chain.length - (counts.get("") ?? 0));
  const countAt = (at: number): number => (forms[at] && counts.get(forms[at])) || 0;
  const usual = chain[chain.reduce((best, _, at) => (countAt(at) > countAt(best) ? at : best), 0)]?.traits;
  // A person who is mostly "Elizabeth" is not to be called "Miss Bennet".
  const lacksUsual = ({ traits }: Mention): boolean =>
    usual?.entityType === "person" &&
    usual.name?.words.length === 1 &&
    !traits.name?.canonical.includes(usual.name.canonical);
  const merits = chain.map(
    (mention, at) => merit(mention, countAt(at) < least || lacksUsual(mention)) + countAt(at) / (8 * chain.length),
  );
  return chain[merits.reduce((best, own, at) => (own > (merits[best] ?? 0) ? at : best), 0)] as Mention;
}

/** The words to call a mention by: its core or, for a person, just the name with its title. */
export function namingSpan({ tokens }: Document, { core, traits: { name, entityType } }: Mention): Span {
  const words = tokens.slice(core.start, core.end).map(({ text }) => text.toLowerCase());
  const [first, last] = [words.indexOf(name?.words[0] ?? ""), words.lastIndexOf(name?.words.at(-1) ?? "")];
  if (entityType !== "person" || first < 0 || last < first || (words[0] === "the" && !name?.title && first < 2))
    return core;
  // One word may be only half of a title, as in "Prime Minister", so a full name goes without.
  const hasTitle = name?.title && first > 0 && (first === 1 || name.words.length === 1);
  return { start: core.start + first - (hasTitle ? 1 : 0), end: core.start + last + 1 };
}

export function chainName(doc: Document, chain: readonly Mention[]): string {
  return textOf(doc, namingSpan(doc, representative(chain))).replace(/\s+/g, " ");
}
