import { type Gender, hashString, type WordVectors } from "@coref/core";
import type { Lexicon } from "../lexicon/lexicon.js";
import { feature, type Input, type Linear, logits } from "../linear.js";
import { vectorOf } from "./entity-type.js";

/** In log odds: how sure the guess at an unlisted name must be. */
const SURE = 1.5;

export function nameInput(name: string, vectors: WordVectors): Input {
  const parts = [name.slice(-1), name.slice(-2), name.slice(-3), name.slice(-4), name.slice(0, 3)];
  return { features: parts.map((part, kind) => feature(kind + 1, hashString(part))), dense: vectorOf(vectors, name) };
}

/** A given name's gender from the lists or, where they are silent or say both, from its vector and its ending. */
export function genderOfName(name: string, lexicon: Lexicon, model: Linear, vectors: WordVectors): Gender {
  const listed = lexicon.givenName(name);
  if (listed === "male" || listed === "female") return listed;
  if (vectors.row(name) < 0 || name.length < 3) return "unknown";
  const [male = 0, female = 0] = logits(model, nameInput(name, vectors));
  return male - female > SURE ? "male" : female - male > SURE ? "female" : "unknown";
}
