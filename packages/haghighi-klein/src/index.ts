import {
  clustersOf,
  damagedModel,
  type Document,
  type Mention,
  NA,
  type OnProgress,
  type Random,
  type Resolver,
} from "@coref/core";
import { profilesOf } from "@coref/features";
import { type Observation, observationsOf } from "./observations.js";
import { pronounTable } from "./properties.js";
import { createSampler, type Sampler } from "./sampler.js";
import { IMPROVED, type Settings } from "./settings.js";

export { FAITHFUL, IMPROVED, type Settings } from "./settings.js";

/** Plain data, which can be stored as JSON. */
export interface HaghighiKleinModel {
  readonly version: 1;
  readonly settings: Settings;
  /** θ(pronoun | type, gender, number), the only parameters that documents share. */
  readonly theta: readonly number[];
}

/** A long document is sampled in windows of so many mentions, each led in by the end of the one before. */
const WINDOW = 500;
const LEAD_IN = 30;
const ROUNDS = 3;

function windowsOf(mentions: readonly Observation[]): { readonly seen: number; readonly window: Observation[] }[] {
  return Array.from({ length: Math.ceil(mentions.length / WINDOW) }, (_, at) => {
    const seen = at === 0 ? 0 : LEAD_IN;
    return { seen, window: mentions.slice(at * WINDOW - seen, (at + 1) * WINDOW) };
  });
}

/** The exponent rises from 1 to e^1.5, so that the last sample is near a mode. */
function anneal(mentions: readonly Observation[], settings: Settings, theta: Float64Array, random: Random): Sampler {
  const sampler = createSampler(mentions, settings, theta, random);
  for (let sweep = 0; sweep < settings.sweeps; sweep++)
    sampler.sweep(Math.exp((1.5 * sweep) / Math.max(1, settings.sweeps - 1)));
  return sampler;
}

/** Learns the pronoun model from parsed documents and their mentions. No label is read. */
export function trainHaghighiKlein(
  documents: readonly { readonly doc: Document; readonly mentions: readonly Mention[] }[],
  random: Random,
  { settings = IMPROVED, onProgress }: { readonly settings?: Settings; readonly onProgress?: OnProgress } = {},
): HaghighiKleinModel {
  const windows = documents.flatMap(({ doc, mentions }) =>
    windowsOf(observationsOf(profilesOf(doc, mentions), settings)),
  );
  let theta = pronounTable();
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(theta.length);
    for (const [at, { window }] of windows.entries()) {
      anneal(window, settings, theta, random).countPronouns(counts);
      onProgress?.("sampler", round * windows.length + at + 1, ROUNDS * windows.length);
    }
    theta = pronounTable(counts);
  }
  return { version: 1, settings, theta: Array.from(theta, (chance) => +chance.toPrecision(5)) };
}

/** In one sample, the member before each mention, or NA. */
function linksOf(entities: Int32Array): Int32Array {
  const last = new Int32Array(entities.length).fill(NA);
  return entities.map((entity, at) => {
    const earlier = last[entity]!;
    last[entity] = at;
    return earlier;
  });
}

export function haghighiKleinResolver({ version, settings, theta: stored }: HaghighiKleinModel): Resolver {
  if (version !== 1) throw damagedModel("its sampler's parameters are of an unknown version");
  const theta = Float64Array.from(stored);
  return {
    resolve(doc, mentions, random) {
      const antecedent = new Int32Array(mentions.length).fill(NA);
      const confidence = new Float32Array(mentions.length);
      const clash = clashGuard(mentions, settings.agreement);
      /** The last mention of each head in the windows before. */
      const carried = new Map<number, number>();
      for (const { seen, window } of windowsOf(observationsOf(profilesOf(doc, mentions), settings))) {
        const samples = Array.from({ length: settings.runs }, () => anneal(window, settings, theta, random).entities);
        const links = samples.slice(0, settings.local ? undefined : 1).map(linksOf);
        window.forEach(({ profile: { index }, head, family }, at) => {
          if (at < seen) return;
          const support = (earlier: number): number =>
            samples.filter((sample) => sample[earlier] === sample[at]).length / samples.length;
          const proposed = links.map((sample) => sample[at]!).filter((earlier) => earlier !== NA);
          const best =
            2 * proposed.length > links.length ? proposed.reduce((a, b) => (support(b) > support(a) ? b : a)) : NA;
          const earlier = window[best]?.profile.index ?? (family < 0 ? carried.get(head) : undefined);
          if (earlier === undefined || clash(earlier, index)) return;
          antecedent[index] = earlier;
          confidence[index] = best === NA ? 0.5 : support(best);
        });
        for (const { head, family, profile } of window) if (family < 0) carried.set(head, profile.index);
      }
      return { clusters: clustersOf(antecedent), antecedent, confidence };
    },
  };
}

/** Links from different samples could join what no sample joined. It says so, or else records the link. */
function clashGuard(mentions: readonly Mention[], enabled: boolean): (antecedent: number, anaphor: number) => boolean {
  const known = mentions.map(({ traits: { gender, number } }) => ({ gender, number }));
  return (antecedent, anaphor) => {
    const [cluster, own] = [known[antecedent], known[anaphor]];
    if (!enabled || !cluster || !own) return false;
    if (
      (["gender", "number"] as const).some(
        (t) => cluster[t] !== "unknown" && own[t] !== "unknown" && cluster[t] !== own[t],
      )
    )
      return true;
    if (own.gender !== "unknown") cluster.gender = own.gender;
    if (own.number !== "unknown") cluster.number = own.number;
    known[anaphor] = cluster;
    return false;
  };
}
