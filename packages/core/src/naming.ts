import { type Document, textOf } from "./document.js";
import type { Mention } from "./mention.js";

/** Longer than this, a "name" is more likely a parsing error than a fuller form. */
const LONGEST_NAME = 6;

function merit({ kind, coordinated, core, traits }: Mention): number {
  if (kind === "pronoun") return 0;
  if (kind === "event") return 1;
  if (kind === "nominal") return 2;
  const words = traits.name?.words.length ?? 1;
  if (coordinated || words > LONGEST_NAME) return 3;
  return 3 + words + (traits.name?.title && words === 1 ? 0.5 : 0) - (core.end - core.start > words + 2 ? 0.75 : 0);
}

/** The mention that best stands for a chain: its fullest name, or else its first noun phrase. */
export function representative(chain: readonly Mention[]): Mention {
  return chain.reduce((best, mention) => (merit(mention) > merit(best) ? mention : best));
}

export function chainName(doc: Document, chain: readonly Mention[]): string {
  return textOf(doc, representative(chain).core).replace(/\s+/g, " ");
}
