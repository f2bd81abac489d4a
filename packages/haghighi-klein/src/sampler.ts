import type { Random } from "@coref/core";
import { disjoint } from "@coref/features";
import type { Observation } from "./observations.js";
import { COMBINATIONS, marginalise, observe, pronounChance, PROPERTIES, softCounts } from "./properties.js";
import { moveToFront, salience } from "./salience.js";
import type { Settings } from "./settings.js";

export interface Sampler {
  /** Each mention's entity. */
  readonly entities: Int32Array;
  /** Resamples every mention once, with weights raised to `exponent`. */
  sweep(exponent: number): void;
  /** Adds the pronouns' soft counts to a table of families by combinations. */
  countPronouns(into: Float64Array): void;
}

/** Ranks beyond the seventh are all alike, and a local sampler looks no further than this. */
const RECENT = 12;

/** Bits for male, female, neuter, singular and plural. A person of either gender only rules out neuter. */
function traitBits({ profile }: Observation): { has: number; bars: number } {
  const { gender, number, animacy, entityType } = profile.mention.traits;
  const isPerson = animacy === "animate" && entityType === "person";
  const own = gender === "male" ? 1 : gender === "female" ? 2 : gender === "neuter" ? 4 : 0;
  const count = number === "singular" ? 8 : number === "plural" ? 16 : 0;
  return {
    has: own | count | (isPerson ? 32 : 0),
    bars: (own && 7 - own) | (count && 24 - count) | (isPerson ? 4 : 0) | (own === 4 ? 32 : 0),
  };
}
const BITS = 6;

/** Collapsed Gibbs sampling of a Chinese restaurant process. The first sweep seats the mentions one by one. */
export function createSampler(
  mentions: readonly Observation[],
  settings: Settings,
  theta: Float64Array,
  random: Random,
): Sampler {
  const n = mentions.length;
  const { alpha, lambda } = settings;
  const entities = new Int32Array(n).fill(-1);
  const [sizes, emitted, traits] = [new Int32Array(n), new Int32Array(n), new Int32Array(n * BITS)];
  const masks = new Int32Array(n);
  // The last row stays empty, for a new entity.
  const counts = new Float64Array((n + 1) * PROPERTIES);
  const own = new Float64Array(n * PROPERTIES);
  const bits = mentions.map(traitBits);
  const byHead = new Map(
    mentions.flatMap(({ head, family }) => (family < 0 ? [[head, new Map<number, number>()] as const] : [])),
  );
  const holders = mentions.map(({ head, family }) => (family < 0 ? byHead.get(head) : undefined));
  const free = Array.from({ length: n }, (_, entity) => n - 1 - entity);
  mentions.forEach(({ profile, family }, at) => family < 0 && observe(own, at * PROPERTIES, profile.mention.traits));

  function seat(at: number, entity: number, sign: number): void {
    entities[at] = sign > 0 ? entity : -1;
    if ((sizes[entity]! += sign) === 0) free.push(entity);
    for (let k = 0; k < PROPERTIES; k++) counts[entity * PROPERTIES + k]! += sign * own[at * PROPERTIES + k]!;
    masks[entity] = 0;
    for (let bit = 0; bit < BITS; bit++) {
      if ((traits[entity * BITS + bit]! += sign * (((bits[at]?.has ?? 0) >> bit) & 1)) > 0) masks[entity]! |= 1 << bit;
    }
    const holder = holders[at];
    if (!holder) return;
    emitted[entity]! += sign;
    const held = (holder.get(entity) ?? 0) + sign;
    if (held > 0) holder.set(entity, held);
    else holder.delete(entity);
  }

  const applies = (kind: number): boolean =>
    settings.salience === "all" || (settings.salience === "pronouns" && kind === 0);
  /** The product of the salience factors from mention `from` on, were it in `entity`. */
  function laterSalience(from: number, entity: number): number {
    const order: number[] = [];
    return mentions.reduce((product, { kind }, at) => {
      const current = at === from ? entity : entities[at]!;
      if (current < 0) return product;
      const factor = at >= from && applies(kind) ? salience(kind, order.indexOf(current)) : 1;
      moveToFront(order, current);
      return product * factor;
    }, 1);
  }

  let recent: number[] = [];
  /** Each entity's latest mention so far in this sweep, or -1. */
  const latest = new Int32Array(n);

  function weightOf(at: number, mention: Observation, entity: number): number {
    const { kind, family, profile } = mention;
    const isNew = sizes[entity] === 0;
    if (settings.agreement && masks[entity]! & (bits[at]?.bars ?? 0)) return 0;
    const last = isNew || latest[entity]! < 0 ? undefined : mentions[latest[entity]!]?.profile;
    const place = last ? recent.indexOf(entity) : -1;
    const rank = last && place < 0 ? RECENT : place;
    let weight = isNew ? alpha : sizes[entity]!;
    if (settings.discourse && family >= 0 && last) {
      if (disjoint(last, profile) || last.mention.traits.person < 3) return 0;
      const prominence = last.pronoun ? 6 : last.role === "subject" ? 4 : last.role === "object" ? 1.5 : 1;
      weight = (Math.min(weight, 3) ** 0.5 * prominence) / (1 + profile.mention.sentence - last.mention.sentence) ** 2;
    }
    if (family >= 0) weight *= pronounChance(theta, family, counts, (isNew ? n : entity) * PROPERTIES);
    else weight *= ((holders[at]?.get(entity) ?? 0) + lambda) / (emitted[entity]! + byHead.size * lambda);
    return weight * (settings.exactSalience ? laterSalience(at, entity) : applies(kind) ? salience(kind, rank) : 1);
  }

  const weights = new Float64Array(n + 1);
  function choose(at: number, mention: Observation, exponent: number): number {
    const fresh = free.at(-1) ?? 0;
    const options = [fresh];
    const offer = (entity: number): unknown => sizes[entity]! > 0 && options.push(entity);
    if (!settings.local) sizes.forEach((_, entity) => offer(entity));
    else if (mention.family >= 0) recent.forEach(offer);
    else holders[at]?.forEach((_, entity) => offer(entity));
    if (options.length === 1) return fresh;
    let total = 0;
    options.forEach((entity, k) => {
      const weight = weightOf(at, mention, entity);
      weights[k] = total += exponent === 1 || weight === 0 ? weight : weight ** exponent;
    });
    // A pronoun cannot open an entity, but it must where every other one is ruled out.
    const draw = random() * total;
    return options.find((_, k) => draw < weights[k]!) ?? fresh;
  }

  return {
    entities,
    sweep(exponent) {
      recent = [];
      latest.fill(-1);
      mentions.forEach((mention, at) => {
        if (entities[at]! >= 0) seat(at, entities[at]!, -1);
        const entity = choose(at, mention, exponent);
        if (mention.family >= 0)
          marginalise(own, at * PROPERTIES, softCounts(theta, mention.family, counts, entity * PROPERTIES));
        if (sizes[entity] === 0) free.pop();
        seat(at, entity, 1);
        latest[entity] = at;
        moveToFront(recent, entity, RECENT);
      });
    },
    countPronouns(into) {
      mentions.forEach(({ family }, at) => {
        if (family < 0) return;
        softCounts(theta, family, counts, entities[at]! * PROPERTIES).forEach(
          (share, k) => (into[family * COMBINATIONS + k]! += share),
        );
      });
    },
  };
}
