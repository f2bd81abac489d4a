import { damagedModel, unpackBundle, type WordVectors } from "@coref/core";
import { type Lexicon, loadLexicon } from "./lexicon/lexicon.js";
import { type Linear, unpackLinear } from "./linear.js";
import { KNOWN_TYPES } from "./traits/entity-type.js";

/** Raise it when a feature of this package changes, and keep the old features for the old number. */
export const MENTION_FEATURES_VERSION = 1;

export interface MentionModel {
  readonly vectors: WordVectors;
  readonly lexicon: Lexicon;
  readonly bounds: Linear;
  readonly referring: Linear;
  readonly types: Linear;
  readonly nameGenders: Linear;
}

export function loadModel(bytes: Uint8Array, vectors: WordVectors): MentionModel {
  const bundle = unpackBundle<{ readonly version: number }>(bytes);
  if (bundle.meta.version !== MENTION_FEATURES_VERSION) throw damagedModel("its mention features are unknown");
  return {
    vectors,
    lexicon: loadLexicon(bundle.get("lexicon", Uint8Array)),
    bounds: unpackLinear(bundle, "bounds", 1),
    referring: unpackLinear(bundle, "referring", 2),
    types: unpackLinear(bundle, "types", KNOWN_TYPES.length),
    nameGenders: unpackLinear(bundle, "nameGenders", 2),
  };
}
