import { type Bundle, loadVectors, readModelFile, type WordVectors, writeModelFile } from "@coref/core";
import type { EmModel } from "@coref/em";
import type { Agent } from "@coref/entity-agent";
import type { HaghighiKleinModel } from "@coref/haghighi-klein";
import { loadMentions, type MentionDetector } from "@coref/mentions";
import type { Threshold } from "@coref/pairwise";
import { loadSyntax, type Syntax } from "@coref/syntax";

/** How scores become clusters. */
export type Decoder =
  | { readonly kind: "agent"; readonly agent: Agent }
  | { readonly kind: "best-first"; readonly threshold: Threshold }
  | { readonly kind: "bell-tree" };

export interface Supervised {
  readonly kind: "supervised";
  /** The ids of the pairwise models that it runs. */
  readonly columns: readonly string[];
  readonly decoder: Decoder;
  /** For mentions that are given, which are likelier to have an antecedent than those that are found. */
  readonly givenDecoder: Decoder;
  readonly calibration: readonly number[];
}

export type System =
  | Supervised
  | { readonly kind: "heuristic" }
  | { readonly kind: "em"; readonly model: EmModel }
  | { readonly kind: "haghighi-klein"; readonly model: HaghighiKleinModel };

/** The JSON part of a model file. Its sections are "vectors", "syntax", "mentions" and "pairwise/ID". */
export interface Manifest {
  /** The default first. */
  readonly systems: readonly (readonly [name: string, system: System])[];
  /** Each pairwise model's id, with the version of the plug-in that saved it. */
  readonly pairwise: Readonly<Record<string, number>>;
}

/** What comes before coreference. Training takes it over from a base model. */
export interface Stages {
  readonly vectors: WordVectors;
  readonly syntax: Syntax;
  readonly detector: MentionDetector;
}

export interface Model extends Stages {
  readonly bundle: Bundle<Manifest>;
}

export function openModel(bytes: Uint8Array): Model {
  const bundle = readModelFile<Manifest>(bytes);
  const vectors = loadVectors(bundle.get("vectors", Uint8Array));
  const syntax = loadSyntax(bundle.get("syntax", Uint8Array), vectors);
  return { bundle, vectors, syntax, detector: loadMentions(bundle.get("mentions", Uint8Array), vectors) };
}

/** A model that parses and finds mentions, and resolves by the heuristic alone. `train` builds on it. */
export function baseModel(sections: Readonly<Record<"vectors" | "syntax" | "mentions", Uint8Array>>): Uint8Array {
  return writeModelFile({ systems: [["heuristic", { kind: "heuristic" }]], pairwise: {} } satisfies Manifest, sections);
}

export interface SavedPairwise {
  readonly id: string;
  readonly version: number;
  readonly bytes: Uint8Array;
}

/** A copy of a model with these systems first. New pairwise models replace all the old ones, and the systems on them. */
export function withSystems(
  { bundle }: Model,
  systems: Manifest["systems"],
  pairwise?: readonly SavedPairwise[],
): Uint8Array {
  const section = (name: string): Uint8Array => bundle.get(name, Uint8Array);
  const models =
    pairwise ??
    Object.entries(bundle.meta.pairwise).map(([id, version]) => ({ id, version, bytes: section(`pairwise/${id}`) }));
  const kept = bundle.meta.systems.filter(
    ([name, { kind }]) => !systems.some(([other]) => other === name) && !(pairwise && kind === "supervised"),
  );
  const manifest: Manifest = {
    systems: [...systems, ...kept],
    pairwise: Object.fromEntries(models.map(({ id, version }) => [id, version])),
  };
  return writeModelFile(manifest, {
    vectors: section("vectors"),
    syntax: section("syntax"),
    mentions: section("mentions"),
    ...Object.fromEntries(models.map(({ id, bytes }) => [`pairwise/${id}`, bytes])),
  });
}
