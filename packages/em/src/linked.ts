import { clustersOf, NA, type Pairs, type Span } from "@coref/core";
import {
  agrees,
  alias,
  anaphorRanges,
  candidatePairs,
  compatibleHeads,
  disjoint,
  headMatch,
  type Profile,
  profilesOf,
  sameParty,
  stringMatch,
  TYPES,
} from "@coref/features";
import { normalise } from "@coref/pairwise";
import { agreementCode } from "./faithful.js";
import type { Tables } from "./tables.js";
import type { Parameters, Unlabelled, Variant } from "./variant.js";

const MATCHES = [
  "none",
  "disjoint",
  "string",
  "alias",
  "head",
  "clashing head",
  "pronoun",
  "other's pronoun",
  "party",
] as const;
type Match = (typeof MATCHES)[number];

/** Ng's three groups, with finer indicators, then distance and the antecedent's role. Each is kept by anaphor type. */
const GROUPS = [MATCHES.length, 27, 4, 20, 3];
const PER_TYPE = GROUPS.reduce((total, size) => total + size);

/**
 * The groups are not independent, so their product counts evidence twice, and EM feeds on that until pronouns link
 * only to each other. The likelihood is therefore tempered, and the rules' weights serve as the prior over antecedents.
 */
const TEMPER = 0.5;
const LEAST_PRIOR = 1e-3;

function matchOf(a: Profile, b: Profile): Match {
  if (sameParty(a, b)) return "party";
  if (a.type === "event" || disjoint(a, b)) return "disjoint";
  if (b.pronoun && headMatch(a, b)) {
    return b.pronoun.person === 3 || a.mention.traits.voice.speaker === b.mention.traits.voice.speaker
      ? "pronoun"
      : "other's pronoun";
  }
  if (stringMatch(a, b)) return "string";
  return alias(a, b) ? "alias" : compatibleHeads(a, b) ? "head" : headMatch(a, b) ? "clashing head" : "none";
}

function isAgreeable(a: Profile, b: Profile): boolean {
  const fits = (trait: "gender" | "number" | "animacy"): boolean => agrees(a, b, trait) !== false;
  return a.mention.traits.person === b.mention.traits.person && fits("gender") && fits("number") && fits("animacy");
}

/** How strongly rules alone favour a link, against 1 for none. */
function seedWeight(a: Profile, b: Profile, match: Match, nearer: number): number {
  const sentences = b.mention.sentence - a.mention.sentence;
  if (match === "disjoint" || match === "other's pronoun" || b.type === "this" || b.type === "these") return 0;
  if (match === "party") return 50;
  if (!b.pronoun) {
    const isNew = b.type === "indefinite" && (b.determiner !== "none" || b.mention.traits.number !== "plural");
    return isNew ? 0 : match === "string" || match === "alias" ? 20 : match === "head" && b.type === "definite" ? 3 : 0;
  }
  if (b.pronoun.person < 3) return match === "pronoun" ? 20 : 0;
  if (!isAgreeable(a, b) || (sentences > 2 && b.type !== "he/she")) return 0;
  return (b.mention.referring ** 4 * (a.pronoun ? 20 : a.role === "subject" ? 8 : 2)) / (1 + nearer + sentences) ** 1.5;
}

interface Coded {
  readonly pairs: Pairs;
  readonly ranges: readonly Span[];
  /** The posteriors under rules alone. */
  readonly seeds: Float64Array;
  posteriors(parameters: Parameters): Float64Array;
  add(into: Tables, chances: Float64Array): void;
}

function code({ doc, mentions }: Unlabelled): Coded {
  const { all } = profilesOf(doc, mentions);
  const pairs = candidatePairs(doc, mentions);
  const ranges = anaphorRanges(pairs);
  const cells = new Uint16Array(pairs.anaphor.length * GROUPS.length);
  const seeds = new Float64Array(pairs.anaphor.length);
  const contexts = Uint8Array.from(all, ({ type }) => TYPES.indexOf(type));
  for (const { start, end } of ranges) {
    let nearer = 0;
    for (let pair = start + 1; pair < end; pair++) {
      const [a, b] = [all[pairs.antecedent[pair]!], all[pairs.anaphor[pair]!]];
      if (!a || !b) continue;
      const match = matchOf(a, b);
      const kind = a.pronoun ? (a.pronoun.person === b.mention.traits.person ? 0 : 3) : a.type === "name" ? 1 : 2;
      const distance = b.pronoun ? 4 * Math.min(4, b.mention.sentence - a.mention.sentence) + Math.min(3, nearer) : 0;
      const role = !b.pronoun ? 0 : a.role === "subject" ? 1 : a.role === "object" || a.role === "possessor" ? 2 : 0;
      let offset = TYPES.length + contexts[b.index]! * PER_TYPE;
      [MATCHES.indexOf(match), agreementCode(a, b), kind, distance, role].forEach((value, group) => {
        cells[pair * GROUPS.length + group] = offset + value;
        offset += GROUPS[group] ?? 0;
      });
      seeds[pair] = Math.log(seedWeight(a, b, match, nearer));
      if (isAgreeable(a, b) && match !== "disjoint") nearer++;
    }
    normalise(seeds, start, end);
  }

  /** The chance that each candidate, or NA, is the one antecedent of its anaphor. */
  function posteriors({ ratios, priors }: Parameters): Float64Array {
    const chances = new Float64Array(seeds.length);
    for (const { start, end } of ranges) {
      const prior = (priors[contexts[pairs.anaphor[start]!]!] ?? 0) - Math.log(end - start - 1);
      for (let pair = start + 1; pair < end; pair++) {
        chances[pair] = prior;
        for (let at = pair * GROUPS.length; at < (pair + 1) * GROUPS.length; at++)
          chances[pair]! += ratios[cells[at]!]!;
      }
      for (let pair = start; pair < end; pair++)
        chances[pair] = TEMPER * chances[pair]! + Math.log(seeds[pair]! + LEAST_PRIOR);
      normalise(chances, start, end);
    }
    return chances;
  }

  function add([apart, together]: Tables, chances: Float64Array): void {
    for (const { start, end } of ranges) {
      if (end - start === 1) continue;
      apart[contexts[pairs.anaphor[start]!]!]! += chances[start]!;
      together[contexts[pairs.anaphor[start]!]!]! += 1 - chances[start]!;
      for (let at = (start + 1) * GROUPS.length; at < end * GROUPS.length; at++) {
        const chance = chances[Math.floor(at / GROUPS.length)]!;
        apart[cells[at]!]! += 1 - chance;
        together[cells[at]!]! += chance;
      }
    }
  }
  return { pairs, ranges, seeds, posteriors, add };
}

/**
 * Generates one link for each anaphor in place of every pair of a cluster. Most pairs of a cluster show no sign of
 * coreference, so counting them all teaches the faithful model that signs do not matter.
 */
export const linked: Variant = {
  contexts: TYPES.length,
  sizes: [...TYPES.map(() => 1), ...TYPES.flatMap(() => GROUPS)],
  anchored: true,
  prepare(document) {
    const { pairs, ranges, seeds, posteriors, add } = code(document);
    return {
      count(into, entities) {
        const chances = new Float64Array(seeds.length);
        for (const { start, end } of ranges) {
          const entity = entities[pairs.anaphor[start]!]!;
          const nearest = pairs.antecedent
            .subarray(start, end)
            .findIndex((earlier) => entity >= 0 && entities[earlier] === entity);
          chances[start + Math.max(0, nearest)] = 1;
        }
        add(into, chances);
      },
      seed: (into) => add(into, seeds),
      expect: (into, parameters) => add(into, posteriors(parameters)),
    };
  },
  resolve(document, parameters) {
    const { pairs, ranges, posteriors } = code(document);
    const chances = posteriors(parameters);
    const antecedent = new Int32Array(document.mentions.length).fill(NA);
    const confidence = new Float32Array(antecedent.length);
    for (const { start, end } of ranges) {
      let best = start + 1;
      for (let pair = best; pair < end; pair++) if (chances[pair]! > chances[best]!) best = pair;
      if (best >= end || chances[start]! >= 0.5) continue;
      antecedent[pairs.anaphor[start]!] = pairs.antecedent[best]!;
      confidence[pairs.anaphor[start]!] = chances[best]!;
    }
    return { clusters: clustersOf(antecedent), antecedent, confidence };
  },
};
