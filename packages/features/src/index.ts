export { anaphorRanges, candidateBlocks, candidatePairs } from "./candidates.js";
export {
  FEATURE_SET,
  type Features,
  FEATURES_PER_MENTION,
  featuresOf,
  mentionFeatureNames,
  pairFeatureNames,
} from "./extract.js";
export { entitiesOf, type IsKnown, labelPairs, NO_ENTITY } from "./labels.js";
export {
  agrees,
  alias,
  appositive,
  compatibleHeads,
  disjoint,
  encloses,
  headMatch,
  namesClash,
  predicateNominal,
  stringMatch,
} from "./predicates.js";
export { type MentionType, type Profile, type Profiles, profilesOf, ROLES, TYPES } from "./profile.js";
export { indicatorLinks } from "./indicators.js";
export { sameParty } from "./structure.js";
