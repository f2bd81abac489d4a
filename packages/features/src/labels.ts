import {
  type Clustering,
  type Document,
  headOf,
  type LabelledPairs,
  type Mention,
  NA,
  type Pairs,
  type Span,
} from "@coref/core";
import { anaphorRanges } from "./candidates.js";

/** A mention that is in no chain. */
export const NO_ENTITY = -1;

/**
 * Each mention's gold chain. A gold mention that was found with the wrong bounds goes to the mention with its head,
 * because the links of that one are still the right ones to learn.
 */
export function entitiesOf(doc: Document, mentions: readonly Mention[], chains: Clustering): Int32Array {
  const entities = new Int32Array(mentions.length).fill(NO_ENTITY);
  const keyOf = ({ start, end }: Span): number => start * (doc.tokens.length + 1) + end;
  const bySpan = new Map(mentions.map((mention, index) => [keyOf(mention), index]));
  const byHead = new Map(mentions.map(({ head, coordinated }, index) => [2 * head + +coordinated, index]));
  const inexact: [Span, number][] = [];
  chains.forEach((chain, entity) => {
    for (const span of chain) {
      const index = bySpan.get(keyOf(span));
      if (index === undefined) inexact.push([span, entity]);
      else entities[index] = entity;
    }
  });
  for (const [span, entity] of inexact) {
    const head = headOf(doc, span);
    const isCoordinated = doc.tokens
      .slice(head, span.end)
      .some((token) => token.head === head && token.relation === "conj");
    const index = byHead.get(2 * head + +isCoordinated);
    if (index !== undefined && entities[index] === NO_ENTITY) entities[index] = entity;
  }
  return entities;
}

/** Whether partial labels say anything of a pair. With NA as the antecedent: whether they cover the anaphor at all. */
export type IsKnown = (antecedent: number, anaphor: number) => boolean;

/** Labels pairs by their mentions' chains, and leaves out those that `isKnown` refuses. */
export function labelPairs(all: Pairs, entities: Int32Array, isKnown?: IsKnown): LabelledPairs {
  const pairs = isKnown ? keep(all, isKnown) : all;
  const { antecedent, anaphor } = pairs;
  const labels = Uint8Array.from(antecedent, (earlier, pair) => {
    const entity = entities[anaphor[pair]!];
    return +(earlier !== NA && entity !== NO_ENTITY && entities[earlier] === entity);
  });
  for (const { start, end } of anaphorRanges(pairs)) labels[start] = +!labels.subarray(start, end).includes(1);
  return { pairs, labels };
}

function keep(pairs: Pairs, isKnown: IsKnown): Pairs {
  const kept = (_: number, pair: number): boolean =>
    isKnown(NA, pairs.anaphor[pair]!) && isKnown(pairs.antecedent[pair]!, pairs.anaphor[pair]!);
  return { ...pairs, antecedent: pairs.antecedent.filter(kept), anaphor: pairs.anaphor.filter(kept) };
}
