import { NA, packBundle, type Pairs, type PairwiseModel, type PairwisePlugin, unpackBundle } from "@coref/core";
import { agrees, headMatch, profilesOf } from "@coref/features";

/** For each kind of pair: how many coreferred in training, and how many there were. */
type Counts = Record<string, [together: number, all: number]>;

/** Sorts pairs into kinds. Put your own idea here. */
function kindsOf({ doc, mentions, antecedent, anaphor }: Pairs): string[] {
  const { all } = profilesOf(doc, mentions);
  return Array.from(antecedent, (earlier, pair) => {
    const [a, b] = [earlier === NA ? undefined : all[earlier], all[anaphor[pair]!]];
    return a && b
      ? `${a.type} → ${b.type}, same head: ${headMatch(a, b)}, same gender: ${agrees(a, b, "gender")}`
      : `new ${b?.type}`;
  });
}

function modelOf(counts: Counts): PairwiseModel {
  const chanceOf = (kind: string): number => {
    const [together, all] = counts[kind] ?? [0, 0];
    return (together + 1) / (all + 2);
  };
  return { score: (pairs) => Float32Array.from(kindsOf(pairs), chanceOf), save: () => packBundle(counts) };
}

export const plugin: PairwisePlugin = {
  id: "NAME",
  version: 1,
  train(data) {
    const counts: Counts = {};
    for (const { pairs, labels } of data) {
      kindsOf(pairs).forEach((kind, pair) => {
        const [together, all] = counts[kind] ?? [0, 0];
        counts[kind] = [together + labels[pair]!, all + 1];
      });
    }
    return modelOf(counts);
  },
  load: (bytes) => modelOf(unpackBundle<Counts>(bytes).meta),
};
