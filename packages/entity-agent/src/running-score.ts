/** A document's gold chains, as the agent sees them. */
export interface Gold {
  /** Each mention's chain, or -1. */
  readonly entities: Int32Array;
  /** Each chain's size, with the mentions that were not found. */
  readonly sizes: readonly number[];
}

/** MUC and B³ without singletons, kept up to date through merges and undos. Clusters are known by their ids. */
export interface RunningScore {
  merge(kept: number, moved: number): void;
  undo(): void;
  muc(): number;
  bcub(): number;
}

/** One cluster's part in the totals. `squares` is Σ n² over the chains it meets, and `recall` is Σ n² / |chain|. */
interface Part {
  readonly size: number;
  readonly squares: number;
  readonly recall: number;
}

interface Totals {
  readonly links: number;
  readonly rightLinks: number;
  readonly mentions: number;
  readonly recall: number;
  readonly precision: number;
}

function f1(recall: number, precision: number): number {
  return recall > 1e-12 && precision > 1e-12 ? (2 * recall * precision) / (recall + precision) : 0;
}

export function runningScore({ entities, sizes }: Gold): RunningScore {
  const chains = sizes.filter((size) => size > 1);
  const keyMentions = chains.reduce((total, size) => total + size, 0);
  const overlaps = Array.from(
    entities,
    (entity) => new Map<number, number>((sizes[entity] ?? 0) > 1 ? [[entity, 1]] : []),
  );
  const parts = overlaps.map(({ size }, at): Part => ({
    size: 1,
    squares: size,
    recall: size / (sizes[entities[at]!] ?? 1),
  }));
  const history: { readonly kept: number; readonly moved: number; readonly part: Part; readonly totals: Totals }[] = [];
  let totals: Totals = { links: 0, rightLinks: 0, mentions: 0, recall: 0, precision: 0 };
  return {
    merge(kept, moved) {
      const [a, b, into] = [parts[kept] as Part, parts[moved] as Part, overlaps[kept] as Map<number, number>];
      history.push({ kept, moved, part: a, totals });
      let squares = a.squares + b.squares;
      let recall = a.recall + b.recall;
      let joined = 0;
      overlaps[moved]?.forEach((count, entity) => {
        const already = into.get(entity) ?? 0;
        into.set(entity, already + count);
        squares += 2 * already * count;
        recall += (2 * already * count) / (sizes[entity] ?? 1);
        if (already > 0) joined++;
      });
      const size = a.size + b.size;
      parts[kept] = { size, squares, recall };
      // A singleton counted for nothing before.
      const hadA = +(a.size > 1);
      const hadB = +(b.size > 1);
      totals = {
        links: totals.links + 1,
        rightLinks: totals.rightLinks + joined,
        mentions: totals.mentions + size - hadA * a.size - hadB * b.size,
        recall: totals.recall + recall - hadA * a.recall - hadB * b.recall,
        precision: totals.precision + squares / size - (hadA * a.squares) / a.size - (hadB * b.squares) / b.size,
      };
    },
    undo() {
      const last = history.pop();
      const into = overlaps[last?.kept ?? -1];
      if (!last || !into) return;
      overlaps[last.moved]?.forEach((count, entity) => {
        const left = (into.get(entity) ?? 0) - count;
        if (left > 0) into.set(entity, left);
        else into.delete(entity);
      });
      parts[last.kept] = last.part;
      totals = last.totals;
    },
    muc: () => f1(totals.rightLinks / (keyMentions - chains.length || 1), totals.rightLinks / (totals.links || 1)),
    bcub: () => f1(totals.recall / (keyMentions || 1), totals.precision / (totals.mentions || 1)),
  };
}
