import { CorefError, hashString, mix, NA, type Pairs } from "@coref/core";
import { MENTION_TEMPLATES } from "./mention-templates.js";
import { PAIR_TEMPLATES, type PairContext, type PairTemplate } from "./pair-templates.js";
import { agrees } from "./predicates.js";
import { type Profile, type Profiles, profilesOf, TYPES } from "./profile.js";

/**
 * A saved model records this number. A template that changes its meaning needs a new one, with the old template kept
 * for the old number.
 */
export const FEATURE_SET = 1;

export const FEATURES_PER_MENTION = MENTION_TEMPLATES.length;

/** Hashed features. Pair number `p` has `ofPairs[starts[p]]` up to `ofPairs[starts[p + 1]]`; an NA pair has none. */
export interface Features {
  readonly ofPairs: Int32Array;
  readonly starts: Int32Array;
  /** `FEATURES_PER_MENTION` for each mention of the document. */
  readonly ofMentions: Int32Array;
  /** Each mention's index in `TYPES`. */
  readonly types: Uint8Array;
}

const seedOf = ({ name }: { readonly name: string }): number => hashString(name);

/** The templates that apply, by whether both are phrases (1) and whether they share a sentence (2). */
const APPLICABLE = [0, 1, 2, 3].map((kind) => {
  const templates = PAIR_TEMPLATES.filter(({ only }) => !only || kind & (only === "phrases" ? 1 : 2));
  return { templates, values: templates.map(({ value }) => value), seeds: Int32Array.from(templates, seedOf) };
});

const ofDocuments = new WeakMap<Profiles, Pick<Features, "ofMentions" | "types">>();
const ofBlocks = new WeakMap<Pairs, Features>();

/** The features of some pairs. They are worked out once, however many models ask. */
export function featuresOf(pairs: Pairs, featureSet = FEATURE_SET): Features {
  if (featureSet !== FEATURE_SET) {
    throw new CorefError(
      "newer-model",
      `the model uses feature set ${featureSet}, which this release lacks`,
      "upgrade coref",
    );
  }
  let features = ofBlocks.get(pairs);
  if (!features) ofBlocks.set(pairs, (features = extract(pairs)));
  return features;
}

function mentionFeatures(profiles: Profiles): Pick<Features, "ofMentions" | "types"> {
  const { all, table } = profiles;
  const ofMentions = new Int32Array(all.length * FEATURES_PER_MENTION);
  MENTION_TEMPLATES.forEach((template, column) => {
    const seed = seedOf(template);
    for (const profile of all) {
      ofMentions[profile.index * FEATURES_PER_MENTION + column] = mix(
        seed,
        hashString(template.value(profile, table, profiles)),
      );
    }
  });
  return { ofMentions, types: Uint8Array.from(all, ({ type }) => TYPES.indexOf(type)) };
}

type Visit = (
  pair: number,
  a: Profile,
  b: Profile,
  context: PairContext,
  applicable: (typeof APPLICABLE)[number],
) => void;

/** Visits the pairs from `start`, which is an NA pair, to `end`. */
function walk(pairs: Pairs, start: number, end: number, visit: Visit): void {
  const profiles = profilesOf(pairs.doc, pairs.mentions);
  const { all } = profiles;
  const context = { ...profiles, vectors: pairs.vectors, nearer: 0, nearerAgreeing: 0, nearerSubjects: 0 };
  for (let pair = start; pair < end; pair++) {
    const a = pairs.antecedent[pair] === NA ? undefined : all[pairs.antecedent[pair]!];
    const b = all[pairs.anaphor[pair]!];
    if (!a || !b) {
      context.nearer = context.nearerAgreeing = context.nearerSubjects = 0;
      continue;
    }
    const applicable = APPLICABLE[+(!a.pronoun && !b.pronoun) + 2 * +(a.mention.sentence === b.mention.sentence)];
    if (applicable) visit(pair, a, b, context, applicable);
    context.nearer++;
    const agreeing = b.pronoun
      ? agrees(a, b, "gender") !== false &&
        agrees(a, b, "number") !== false &&
        a.mention.traits.person === b.pronoun.person
      : a.head === b.head;
    if (agreeing) context.nearerAgreeing++;
    if (agreeing && a.role === "subject") context.nearerSubjects++;
  }
}

function extract(pairs: Pairs): Features {
  const profiles = profilesOf(pairs.doc, pairs.mentions);
  const shared = ofDocuments.get(profiles) ?? mentionFeatures(profiles);
  ofDocuments.set(profiles, shared);
  const { length } = pairs.anaphor;
  const ids = new Int32Array(length * PAIR_TEMPLATES.length);
  const starts = new Int32Array(length + 1);
  let size = 0;
  walk(pairs, 0, length, (pair, a, b, context, { values, seeds }) => {
    let at = size;
    for (let template = 0; template < values.length; template++) {
      const value = values[template]?.(a, b, context);
      if (value) ids[at++] = mix(seeds[template]!, value);
    }
    starts[pair + 1] = size = at;
  });
  for (let pair = 1; pair <= length; pair++) starts[pair] ||= starts[pair - 1]!;
  return { ofPairs: ids.slice(0, size), starts, ...shared };
}

/** The names of a pair's features, in the order of `ofPairs`. */
export function pairFeatureNames(pairs: Pairs, pair: number): string[] {
  let names: string[] = [];
  walk(pairs, Math.max(0, pairs.antecedent.lastIndexOf(NA, pair)), pair + 1, (at, a, b, context, { templates }) => {
    const name = (template: PairTemplate): string => `${template.name}: ${template.describe(a, b, context)}`;
    if (at === pair) names = templates.filter(({ value }) => value(a, b, context)).map(name);
  });
  return names;
}

/** The names of a mention's features, in the order of `ofMentions`. */
export function mentionFeatureNames({ doc, mentions }: Pairs, mention: number): string[] {
  const profiles = profilesOf(doc, mentions);
  const profile = profiles.all[mention];
  return profile
    ? MENTION_TEMPLATES.map(({ name, value }) => `${name}: ${value(profile, profiles.table, profiles) || "none"}`)
    : [];
}
