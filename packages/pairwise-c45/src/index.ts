import {
  type Contribution,
  NA,
  packBundle,
  type Pairs,
  type PairwiseModel,
  type PairwisePlugin,
  unpackBundle,
} from "@coref/core";
import { anaphorRanges, profilesOf } from "@coref/features";
import { ATTRIBUTES } from "./attributes.js";
import { grow } from "./grow.js";
import { prune } from "./prune.js";
import { childOf, probabilityAt, type Tree } from "./tree.js";

/** Gives the value of an attribute for a pair. */
function reader({ doc, mentions, antecedent, anaphor }: Pairs): (pair: number, attribute: number) => number {
  const { all, table } = profilesOf(doc, mentions);
  return (pair, attribute) => {
    const [a, b] = [all[antecedent[pair]!], all[anaphor[pair]!]];
    return Number((a && b && ATTRIBUTES[attribute]?.value(a, b, table)) ?? 2);
  };
}

/** C4.5 (Quinlan, 1993) on the 34 attributes of Ng's supervised resolver. */
export const c45: PairwisePlugin = {
  id: "c45",
  version: 1,
  train(data) {
    const groups = new Map<string, { values: Uint8Array; positives: number; total: number }>();
    for (const { pairs, labels } of data) {
      const read = reader(pairs);
      labels.forEach((label, pair) => {
        if (pairs.antecedent[pair] === NA) return;
        const values = ATTRIBUTES.map((_, attribute) => read(pair, attribute));
        const key = String.fromCharCode(...values);
        const group = groups.get(key) ?? { values: Uint8Array.from(values), positives: 0, total: 0 };
        groups.set(key, group);
        group.positives += label;
        group.total++;
      });
    }
    const cases = [...groups.values()];
    return modelOf(
      prune(
        grow(
          cases,
          ATTRIBUTES.map(({ numeric = false }) => numeric),
        ),
        cases,
      ),
    );
  },
  load: (bytes) => modelOf(unpackBundle<Tree>(bytes).meta),
};

function modelOf(tree: Tree): PairwiseModel {
  const pathOf = (read: (attribute: number) => number): Tree[] => {
    const path: Tree[] = [];
    for (let node: Tree | undefined = tree; node; node = node.split && childOf(node, read(node.split.attribute)))
      path.push(node);
    return path;
  };
  const logOdds = (node: Tree): number => Math.log(probabilityAt(node) / (1 - probabilityAt(node)));
  return {
    score(pairs) {
      const read = reader(pairs);
      const scores = new Float32Array(pairs.anaphor.length);
      for (const { start, end } of anaphorRanges(pairs)) {
        for (let pair = start + 1; pair < end; pair++)
          scores[pair] = probabilityAt(pathOf((attribute) => read(pair, attribute)).at(-1) ?? tree);
        scores[start] = 1 - Math.max(...scores.subarray(start, end));
      }
      return scores;
    },
    save: () => packBundle(tree),
    explain(pairs, pair): Contribution[] {
      const read = reader(pairs);
      const path = pairs.antecedent[pair] === NA ? [] : pathOf((attribute) => read(pair, attribute));
      return path.slice(1).map((node, depth) => {
        const parent = path[depth] ?? tree;
        const index = parent.split?.attribute ?? 0;
        const value = ATTRIBUTES[index]?.numeric ? read(pair, index) : ["no", "yes", "unknown"][read(pair, index)];
        return { feature: `${ATTRIBUTES[index]?.name}: ${value}`, weight: logOdds(node) - logOdds(parent) };
      });
    },
  };
}
