import { damagedModel, type OnProgress, type Resolver } from "@coref/core";
import { faithful } from "./faithful.js";
import { linked } from "./linked.js";
import { emptyTables, largestChange, logRatios, smoothed, type Tables } from "./tables.js";
import type { Parameters, Unlabelled, Variant } from "./variant.js";

export { heuristic } from "./heuristic.js";
export type { Unlabelled } from "./variant.js";

const VARIANTS = { faithful, linked };

export interface EmOptions {
  /** "faithful" is Ng's model; "linked", the default, mends its faults. */
  readonly variant?: keyof typeof VARIANTS;
  /** The one labelled document, with each mention's entity or -1. Without it, rules give the first counts. */
  readonly labelled?: Unlabelled & { readonly entities: Int32Array };
  /** At most so many re-estimations. With 0 this is Ng's "degenerate EM": one E-step from the first parameters. */
  readonly rounds?: number;
  readonly onProgress?: OnProgress;
}

/** Plain data, which can be stored as JSON. */
export interface EmModel {
  readonly version: 1;
  readonly variant: keyof typeof VARIANTS;
  readonly ratios: readonly number[];
  readonly priors: readonly number[];
  readonly rounds: number;
}

const CONVERGED = 1e-4;

function parametersOf({ contexts, sizes }: Variant, counts: Tables): Parameters {
  const priors = Array.from({ length: contexts }, (_, cell) =>
    Math.log((counts[1][cell]! + 1) / (counts[0][cell]! + 1)),
  );
  return { ratios: logRatios(smoothed(counts, sizes)), priors };
}

export function trainEm(documents: readonly Unlabelled[], options: EmOptions = {}): EmModel {
  const { variant: name = "linked", labelled, rounds: most = 30, onProgress } = options;
  const variant = VARIANTS[name];
  const { sizes, anchored } = variant;
  const prepared = documents.map(variant.prepare);
  const start = emptyTables(sizes.reduce((total, size) => total + size));
  if (labelled) variant.prepare(labelled).count(start, labelled.entities);
  if (!labelled || anchored) for (const document of prepared) document.seed(start);

  let counts = start;
  let rounds = 0;
  for (let change = Infinity; rounds < most && change > CONVERGED; rounds++) {
    const parameters = parametersOf(variant, counts);
    const next: Tables = anchored ? [start[0].slice(), start[1].slice()] : emptyTables(start[0].length);
    for (const document of prepared) document.expect(next, parameters);
    change = largestChange(smoothed(counts, sizes), smoothed(next, sizes));
    counts = next;
    onProgress?.("EM", change > CONVERGED ? rounds + 1 : most, most);
  }
  const { ratios, priors } = parametersOf(variant, counts);
  return { version: 1, variant: name, ratios: Array.from(ratios, (ratio) => +ratio.toFixed(5)), priors, rounds };
}

export function emResolver({ version, variant, ratios, priors }: EmModel): Resolver {
  if (version !== 1) throw damagedModel("its EM parameters are of an unknown version");
  const parameters = { ratios: Float64Array.from(ratios), priors };
  return { resolve: (doc, mentions) => VARIANTS[variant].resolve({ doc, mentions }, parameters) };
}
