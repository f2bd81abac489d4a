import type { EntityType, MentionKind, WordTable } from "@coref/core";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Head } from "../spans/heads.js";
import { KNOWN_TYPES, taggedType } from "./entity-type.js";
import type { NameParts } from "./names.js";

export interface Typed {
  readonly found: Head;
  readonly kind: MentionKind;
  readonly parts: NameParts | undefined;
  /** A score for each of `KNOWN_TYPES`. */
  readonly scores: readonly number[];
}

const PERSON = KNOWN_TYPES.indexOf("person");
/** In log odds: for being part of a person's full name, and for a known given name that acts. */
const PART_OF_A_NAME = 2;
const ACTS = 3;

function best(scores: readonly number[]): EntityType {
  return KNOWN_TYPES[scores.indexOf(Math.max(...scores))] ?? "unknown";
}

/** A name has one type throughout a document, so that Charlotte is no city in a novel where she speaks. */
export function pooledTypes(table: WordTable, phrases: readonly Typed[], lexicon: Lexicon): EntityType[] {
  const pooled = new Map<string, { readonly totals: number[]; count: number }>();
  const partsOfNames = new Set<string | undefined>();
  for (const { found, parts, scores } of phrases) {
    if (!parts) continue;
    const { words, title } = parts;
    const entry = pooled.get(words.join(" ")) ?? { totals: scores.map(() => 0), count: 0 };
    const weight = title ? 3 : 1;
    const isGivenName =
      words.length === 1 && lexicon.givenName(words[0] ?? "") !== undefined && !lexicon.alias(words[0] ?? "");
    const acts =
      isGivenName &&
      /^(nsubj|iobj|vocative)$/.test(table.token(found.word).relation) &&
      table.token(table.token(found.word).head).tag.startsWith("VB");
    scores.forEach(
      (score, type) =>
        (entry.totals[type] = (entry.totals[type] ?? 0) + weight * (score + (acts && type === PERSON ? ACTS : 0))),
    );
    entry.count += weight;
    pooled.set(words.join(" "), entry);
    if (words.length > 1 && best(scores) === "person") partsOfNames.add(words[0]).add(words.at(-1));
  }
  return phrases.map(({ found, kind, parts, scores }) => {
    if (kind === "event") return "event";
    const name = parts?.words.join(" ");
    const shared = name === undefined ? undefined : pooled.get(name);
    if (!shared) return best(scores);
    const bonus = partsOfNames.has(name) ? PART_OF_A_NAME : 0;
    return (
      taggedType(table, found.word) ??
      best(
        scores.map(
          (score, type) => 0.25 * score + (shared.totals[type] ?? 0) / shared.count + (type === PERSON ? bonus : 0),
        ),
      )
    );
  });
}
