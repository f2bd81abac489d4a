import { closureOf, type Pairs } from "@coref/core";
import {
  agrees,
  alias,
  appositive,
  indicatorLinks,
  type Profile,
  type Profiles,
  profilesOf,
  stringMatch,
} from "@coref/features";
import { bellTree, bellTreeResolution } from "@coref/pairwise";
import type { Tables } from "./tables.js";
import type { Parameters, Unlabelled, Variant } from "./variant.js";

/** The prior's one cell, then the three groups: indicators, agreement and the pair of types. */
const SIZES = [1, 8, 27, 9];
const CODES = 8 * 27 * 9;
/** Farther apart than this many mentions, only pairs with an indicator are considered. */
const WINDOW = 200;
/** The beam copies its paths, so a long document is searched in parts of this many mentions. */
const PART = 1000;

export function agreementCode(a: Profile, b: Profile): number {
  const code = (agreed: boolean | undefined): number => (agreed === undefined ? 2 : +agreed);
  return 9 * code(agrees(a, b, "gender")) + 3 * code(agrees(a, b, "number")) + code(agrees(a, b, "entityType"));
}

const kindOf = ({ pronoun, type }: Profile): number => (pronoun ? 0 : type === "name" ? 1 : 2);
const cellsOf = (code: number): number[] => [
  0,
  1 + Math.floor(code / 243),
  9 + (Math.floor(code / 9) % 27),
  36 + (code % 9),
];

interface Coded extends Pick<Pairs, "antecedent" | "anaphor"> {
  readonly mentions: { readonly length: number };
  readonly codes: Uint16Array;
}

function codePairs(profiles: Profiles, start: number, end: number): Coded {
  const { all, table } = profiles;
  const distant = new Map<number, number[]>();
  for (const [a, b] of start === 0 && end === all.length ? indicatorLinks(profiles) : []) {
    if (b - a > WINDOW) distant.set(b, [...(distant.get(b) ?? []), a]);
  }
  const [antecedent, anaphor, codes]: [number[], number[], number[]] = [[], [], []];
  const add = (a: Profile | undefined, b: Profile): void => {
    if (!a || a.type === "event") return;
    const indicators = 4 * +stringMatch(a, b) + 2 * +alias(a, b) + +appositive(a, b, table);
    antecedent.push(a.index - start);
    anaphor.push(b.index - start);
    codes.push(243 * indicators + 9 * agreementCode(a, b) + 3 * kindOf(a) + kindOf(b));
  };
  for (const b of all.slice(start, end)) {
    if (b.type === "event") continue;
    for (let earlier = b.index - 1; earlier >= Math.max(start, b.index - WINDOW); earlier--) add(all[earlier], b);
    for (const earlier of distant.get(b.index) ?? []) add(all[earlier], b);
  }
  return {
    mentions: { length: end - start },
    antecedent: Int32Array.from(antecedent),
    anaphor: Int32Array.from(anaphor),
    codes: Uint16Array.from(codes),
  };
}

/** Inverts the model to give each pair's chance of coreference. */
function posteriors({ codes }: Coded, { ratios, priors }: Parameters): Float32Array {
  const byCode = Float32Array.from({ length: CODES }, (_, code) => {
    const odds = cellsOf(code).reduce((total, cell) => total + ratios[cell]!, priors[0] ?? 0);
    return 1 / (1 + Math.exp(-odds));
  });
  const chances = new Float32Array(codes.length);
  for (let pair = 0; pair < codes.length; pair++) chances[pair] = byCode[codes[pair]!]!;
  return chances;
}

/** Adds the pairs of some weighted partitions, in which -1 is a cluster of its own. */
function addCounts(
  into: Tables,
  { antecedent, anaphor, codes }: Coded,
  partitions: readonly { cluster: Int32Array; weight: number }[],
): void {
  const [totals, together] = [new Float64Array(CODES), new Float64Array(CODES)];
  for (const code of codes) totals[code]!++;
  for (const { cluster, weight } of partitions) {
    for (let pair = 0; pair < codes.length; pair++) {
      const own = cluster[anaphor[pair]!]!;
      if (own === cluster[antecedent[pair]!] && own >= 0) together[codes[pair]!]! += weight;
    }
  }
  totals.forEach((total, code) => {
    for (const cell of total > 0 ? cellsOf(code) : []) {
      into[0][cell]! += total - together[code]!;
      into[1][cell]! += together[code]!;
    }
  });
}

/** Ng (2008): a model of all pairs, with the 50 best partitions of the Bell tree as the E-step. */
export const faithful: Variant = {
  contexts: 1,
  sizes: SIZES,
  anchored: false,
  prepare({ doc, mentions }: Unlabelled) {
    const profiles = profilesOf(doc, mentions);
    const parts = Array.from({ length: Math.ceil(mentions.length / PART) }, (_, part) =>
      codePairs(profiles, part * PART, Math.min(mentions.length, (part + 1) * PART)),
    );
    const count = (into: Tables, entities: Int32Array): void =>
      parts.forEach((part, at) => addCounts(into, part, [{ cluster: entities.subarray(at * PART), weight: 1 }]));
    return {
      count,
      seed(into) {
        const entities = new Int32Array(mentions.length);
        closureOf(mentions.length, indicatorLinks(profiles)).clusters.forEach((cluster, id) =>
          cluster.forEach((mention) => (entities[mention] = id)),
        );
        count(into, entities);
      },
      expect: (into, parameters) =>
        parts.forEach((part) => addCounts(into, part, bellTree(part, posteriors(part, parameters)))),
    };
  },
  resolve({ doc, mentions }, parameters) {
    const coded = codePairs(profilesOf(doc, mentions), 0, mentions.length);
    return bellTreeResolution(coded, posteriors(coded, parameters));
  },
};
