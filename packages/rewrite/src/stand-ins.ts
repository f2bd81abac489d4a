import { type Analysis, type Mention, representative, wordTable } from "@coref/core";
import { canStandIn } from "./wording.js";

/** A mention that is to be replaced, and the one whose words replace it. */
export interface Substitution {
  readonly mention: Mention;
  readonly by: Mention;
  readonly confidence: number;
}

/** A link from one "she" to the last adds little doubt of its own, so only so much of its doubt counts. */
const SAME_PRONOUN = 0.3;

/**
 * What could stand for each mention of a chain: the chain's best name, or else the noun phrase that its links lead to.
 * Doubt gathers over the links on the way, back through the text or, before any such phrase, forward to the first.
 */
export function standIns(
  { doc, mentions, antecedent, confidence }: Analysis,
  cluster: readonly number[],
): Substitution[] {
  const table = wordTable(doc);
  const phrases = cluster.flatMap((index) => mentions[index] ?? []).filter((mention) => canStandIn(table, mention));
  if (phrases.length === 0) return [];
  const best = representative(phrases);
  const words = best.traits.name?.words ?? [];
  const isSource = (mention: Mention): boolean =>
    best.kind === "name"
      ? mention === best || (mention.traits.name?.words.some((word) => words.includes(word)) ?? false)
      : canStandIn(table, mention);
  const first = cluster.find((index) => isSource(mentions[index] as Mention)) ?? 0;
  const reached = new Map<number, Substitution>();
  for (const index of cluster) {
    const mention = mentions[index] as Mention;
    const earlier = reached.get(antecedent[index]!);
    const repeats =
      mention.traits.animacy === "animate" && mention.kind === "pronoun" && earlier?.mention.kind === "pronoun";
    const link = repeats ? confidence[index]! ** SAME_PRONOUN : confidence[index]!;
    if (isSource(mention)) reached.set(index, { mention, by: best.kind === "name" ? best : mention, confidence: 1 });
    else
      reached.set(index, {
        mention,
        by: earlier?.by ?? best,
        confidence: earlier ? earlier.confidence * link : confidence[first]!,
      });
  }
  return [...reached.values()].map((one) => ({ ...one, confidence: +one.confidence.toFixed(3) }));
}
