import { closureOf, type Resolver } from "@coref/core";
import { indicatorLinks, profilesOf } from "@coref/features";

/** Ng's baseline: two mentions corefer if they match as strings, are aliases or are in apposition. */
export const heuristic: Resolver = {
  resolve: (doc, mentions) => closureOf(mentions.length, indicatorLinks(profilesOf(doc, mentions))),
};
