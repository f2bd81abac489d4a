import { identityOf } from "./overlap.js";
import type { MentionId } from "./types.js";

export interface LinkError<M> {
  /** "missed": the key has the link and the response does not. "wrong": the reverse. */
  readonly error: "missed" | "wrong";
  readonly antecedent: M;
  readonly anaphor: M;
  /** Those of the two mentions that the other side does not have at all. */
  readonly unmatched: readonly M[];
}

/**
 * The links that MUC counts as errors: where the other side breaks a chain into pieces, each piece after the first is
 * linked to the mention before it. Give each chain's mentions in the order of the text.
 */
export function linkErrors<M extends MentionId>(
  key: readonly (readonly M[])[],
  response: readonly (readonly M[])[],
): LinkError<M>[] {
  return [...broken("missed", key, response), ...broken("wrong", response, key)];
}

function broken<M extends MentionId>(
  error: LinkError<M>["error"],
  chains: readonly (readonly M[])[],
  others: readonly (readonly M[])[],
): LinkError<M>[] {
  const pieceOf = new Map(
    others.flatMap((chain, piece) => chain.map((mention) => [identityOf(mention), piece] as const)),
  );
  return chains.flatMap((chain) => {
    const seen = new Set<number>();
    return chain.flatMap((anaphor, at) => {
      const piece = pieceOf.get(identityOf(anaphor));
      const antecedent = chain[at - 1];
      const isNew = piece === undefined || seen.size < seen.add(piece).size;
      if (!isNew || antecedent === undefined) return [];
      return [
        { error, antecedent, anaphor, unmatched: [antecedent, anaphor].filter((m) => !pieceOf.has(identityOf(m))) },
      ];
    });
  });
}
