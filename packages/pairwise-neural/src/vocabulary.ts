import type { LabelledPairs } from "@coref/core";
import { FEATURES_PER_MENTION, featuresOf } from "@coref/features";

/** An open-addressed table from a hashed feature to its row of embeddings. Row 0 stands for NA. */
export interface Vocabulary {
  readonly size: number;
  readonly ids: Int32Array;
  /** 0 marks an empty slot. */
  readonly rows: Int32Array;
}

/** A feature must be met in this many documents, or it would only be learned by heart. */
const LEAST_DOCUMENTS = 12;
const MOST_ROWS = 12_000;

export function buildVocabulary(data: readonly LabelledPairs[]): Vocabulary {
  const documents = new Map<number, number>();
  for (const { pairs } of data) {
    const { ofPairs, ofMentions } = featuresOf(pairs);
    const seen = new Set(ofPairs);
    for (const mention of new Set([...pairs.anaphor, ...pairs.antecedent])) {
      if (mention >= 0)
        for (let k = 0; k < FEATURES_PER_MENTION; k++) seen.add(ofMentions[mention * FEATURES_PER_MENTION + k]!);
    }
    for (const id of seen) documents.set(id, (documents.get(id) ?? 0) + 1);
  }
  const least = Math.min(LEAST_DOCUMENTS, Math.ceil(data.length / 20));
  const kept = [...documents]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_ROWS);
  const slots = 2 ** Math.ceil(Math.log2(2 * kept.length + 2));
  const vocabulary = { size: kept.length + 1, ids: new Int32Array(slots), rows: new Int32Array(slots) };
  kept.forEach(([id], row) => {
    const slot = slotOf(vocabulary, id);
    vocabulary.ids[slot] = id;
    vocabulary.rows[slot] = row + 1;
  });
  return vocabulary;
}

export function slotOf({ ids, rows }: Vocabulary, id: number): number {
  let slot = id & (ids.length - 1);
  while (rows[slot] !== 0 && ids[slot] !== id) slot = (slot + 1) & (ids.length - 1);
  return slot;
}
