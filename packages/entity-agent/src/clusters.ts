import { type Mention, mix, type ProperName } from "@coref/core";

export interface Cluster {
  /** The index of one of its members. */
  readonly id: number;
  readonly members: number[];
  summary: Summary;
}

/** What is known of a cluster without visiting its members. */
export interface Summary {
  readonly first: number;
  /** Two independent sums over the members, which together identify the set. */
  readonly hash: number;
  readonly check: number;
  readonly male: number;
  readonly female: number;
  /** A few of its distinct personal names. */
  readonly names: readonly ProperName[];
}

/** A clustering that can merge and undo. The smaller cluster moves, so n merges cost O(n log n). */
export interface Clusters {
  of(mention: number): Cluster;
  /** Gives the cluster that stays and the one that was emptied into it. */
  merge(a: Cluster, b: Cluster): readonly [Cluster, Cluster];
  undo(): void;
  /** Two sums that identify the whole clustering. */
  readonly state: Int32Array;
}

const MOST_NAMES = 8;
const NO_NAMES: readonly ProperName[] = [];

export function personName({ traits }: Mention): ProperName | undefined {
  return traits.entityType === "person" && traits.number !== "plural" ? traits.name : undefined;
}

function combine(a: Summary, b: Summary): Summary {
  const isNew = (name: ProperName): boolean =>
    !a.names.some((known) => known.canonical === name.canonical && known.title === name.title);
  return {
    first: Math.min(a.first, b.first),
    hash: (a.hash + b.hash) | 0,
    check: (a.check + b.check) | 0,
    male: a.male + b.male,
    female: a.female + b.female,
    names: b.names.length === 0 ? a.names : a.names.concat(b.names.filter(isNew)).slice(0, MOST_NAMES),
  };
}

export function createClusters(mentions: readonly Mention[]): Clusters {
  const home = mentions.map((mention, id): Cluster => {
    const name = personName(mention);
    const { gender } = mention.traits;
    const summary = {
      first: id,
      hash: mix(mix(1, id), 1),
      check: mix(mix(2, id), 2),
      male: +(gender === "male"),
      female: +(gender === "female"),
      names: name ? [name] : NO_NAMES,
    };
    return { id, members: [id], summary };
  });
  const history: { readonly kept: Cluster; readonly moved: Cluster; readonly before: Summary }[] = [];
  const state = new Int32Array(2);
  const count = ({ hash, check }: Summary, sign: number): void => {
    state[0]! += sign * mix(hash, check);
    state[1]! += sign * mix(check, hash);
  };
  return {
    state,
    of: (mention) => home[mention] as Cluster,
    merge(a, b) {
      const kept = a.members.length >= b.members.length ? a : b;
      const moved = kept === a ? b : a;
      history.push({ kept, moved, before: kept.summary });
      count(kept.summary, -1);
      count(moved.summary, -1);
      count((kept.summary = combine(kept.summary, moved.summary)), 1);
      for (const member of moved.members) (home[member] = kept).members.push(member);
      return [kept, moved];
    },
    undo() {
      const last = history.pop();
      if (!last) return;
      const { kept, moved, before } = last;
      count(kept.summary, -1);
      count((kept.summary = before), 1);
      count(moved.summary, 1);
      for (const member of moved.members) {
        kept.members.pop();
        home[member] = moved;
      }
    },
  };
}
