import { CorefError, type OnProgress, type PairwisePlugin } from "@coref/core";
import type { AgentConfig } from "@coref/entity-agent";
import { openModel, type System, withSystems } from "../model.js";
import { BUILT_IN } from "../plugins.js";
import { SYSTEMS, type SystemName } from "../types.js";
import { examplesOf, type TrainingDocument } from "./examples.js";
import { stack, type StackingOptions } from "./stacking.js";
import { agentSystem, bellTreeSystem, bestFirstSystem } from "./tuning.js";

export interface TrainOptions {
  /** The model whose vectors, parser, mention detector and unsupervised systems are kept. */
  readonly base: Uint8Array;
  readonly documents: readonly TrainingDocument[];
  /** Each is trained, saved, and stacked into "entity-centric" as one more column of scores. */
  readonly plugins?: readonly PairwisePlugin[];
  /** The supervised systems to train, the default first. All of them by default. */
  readonly systems?: readonly SystemName[];
  /** Further agents by name, or other configurations of the two that there are. */
  readonly agents?: Readonly<Record<string, AgentConfig>>;
  /** Default: 3 folds. */
  readonly stacking?: StackingOptions["stacking"];
  readonly seed?: number;
  readonly onProgress?: OnProgress;
  /** Told of the share of lookups that each of an agent's memo tables answered. */
  readonly onHitRates?: (system: string, rates: Readonly<Record<string, number>>) => void;
}

/** The agent of Clark and Manning (2015), with its 56 features. */
export const PAPER_AGENT: AgentConfig = {
  columns: ["classification", "ranking"],
  orderBy: [0],
  prune: 0.1,
  agreement: false,
  extended: false,
};

function defaultAgent(plugins: readonly PairwisePlugin[]): AgentConfig {
  const columns = ["softmax", "neural", "classification", ...plugins.map(({ id }) => id)];
  return { columns, orderBy: [0, 1], prune: 0.04, agreement: false, extended: true };
}

function checkIds(plugins: readonly PairwisePlugin[]): void {
  const taken = new Set<string>(SYSTEMS);
  for (const { id } of plugins) {
    if (taken.has(id)) throw new CorefError("bad-plugin", `the id "${id}" is taken`, "give the plug-in another id");
    taken.add(id);
  }
}

/** Trains the supervised systems, and gives a model file. Thresholds are tuned on held-out parts of `documents`. */
export function train(options: TrainOptions): Uint8Array {
  const { base, documents, plugins = [], stacking = 3, seed = 1, onProgress, onHitRates } = options;
  checkIds(plugins);
  if (!documents.some(({ chains }) => chains.some((chain) => chain.length > 1))) {
    throw new CorefError(
      "no-chains",
      "no training document has a chain of two or more mentions",
      "give documents with coreference labels",
    );
  }
  const agents = new Map(
    Object.entries({ "entity-centric": defaultAgent(plugins), "clark-manning": PAPER_AGENT, ...options.agents }),
  );
  const available = [...BUILT_IN, ...plugins];
  const all = [...agents.keys(), ...available.map(({ id }) => id)];
  const names = options.systems ?? all;
  const unknown = names.find((name) => !all.includes(name));
  if (unknown)
    throw new CorefError("unknown-system", `"${unknown}" is no supervised system`, `use one of ${all.join(", ")}`);

  const model = openModel(base);
  const examples = documents.map((document, index) => {
    onProgress?.("reading", index + 1, documents.length);
    return examplesOf(document, model);
  });
  const needed = available.filter(({ id }) => names.some((name) => (agents.get(name)?.columns ?? [name]).includes(id)));
  const { models, heldOut } = stack(examples, needed, { stacking, seed, onProgress });
  const systems = names.map((name): [string, System] => {
    const config = agents.get(name);
    if (config)
      return [
        name,
        agentSystem(heldOut, config, { seed, onProgress, onHitRates: (rates) => onHitRates?.(name, rates) }),
      ];
    // Ng (2008) clusters his decision tree's scores by the Bell tree.
    return [name, name === "c45" ? bellTreeSystem(heldOut, name) : bestFirstSystem(heldOut, name)];
  });
  const saved = needed.flatMap(({ id, version }) => {
    const bytes = models.get(id)?.save();
    return bytes ? [{ id, version, bytes }] : [];
  });
  return withSystems(model, systems, saved);
}
