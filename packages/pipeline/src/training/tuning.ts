import { createRandom, type OnProgress, type Span } from "@coref/core";
import { type Agent, type AgentConfig, type ScoredPairs, trainAgent } from "@coref/entity-agent";
import { scoreCorpus } from "@coref/metrics";
import { climb, tuneThreshold } from "@coref/pairwise";
import { fitCalibration } from "../calibration.js";
import type { Decoder, Supervised } from "../model.js";
import { decode } from "../scoring.js";
import type { HeldOut } from "./stacking.js";

const idOf = ({ start, end }: Span): number => start * 2 ** 26 + end;

function scoredOf({ pairs, scores }: HeldOut, columns: readonly string[]): ScoredPairs {
  return { ...pairs, columns: columns.flatMap((id) => scores.get(id) ?? []) };
}

function conll(examples: readonly HeldOut[], columns: readonly string[], decoder: Decoder): number {
  const documents = examples.map((example) => {
    const ids = example.pairs.mentions.map(idOf);
    const { clusters } = decode(decoder, scoredOf(example, columns));
    const response = clusters
      .filter((cluster) => cluster.length > 1)
      .map((cluster) => cluster.map((mention) => ids[mention] ?? -1));
    return { key: example.chains.map((chain) => chain.map(idOf)), response };
  });
  return scoreCorpus(documents, { singletons: false }).conll;
}

/** Tunes a decoder for found and for given mentions, and calibrates the first. */
function systemOf(
  heldOut: readonly HeldOut[],
  columns: readonly string[],
  tune: (examples: readonly HeldOut[]) => Decoder,
): Supervised {
  const given = heldOut.filter(({ view }) => view === "gold-mentions");
  const found = given.length < heldOut.length ? heldOut.filter(({ view }) => view !== "gold-mentions") : given;
  const decoder = tune(found);
  const checked = found.map((example) => {
    const scored = scoredOf(example, columns);
    const chainOf = new Map(
      example.chains.flatMap((chain, entity) => chain.map((span) => [idOf(span), entity] as const)),
    );
    const entities = scored.mentions.map((mention) => chainOf.get(idOf(mention)) ?? NaN);
    return {
      scored,
      resolution: decode(decoder, scored),
      isRight: (a: number, b: number): boolean => entities[a] === entities[b],
    };
  });
  return {
    kind: "supervised",
    columns,
    decoder,
    givenDecoder: given.length > 0 ? tune(given) : decoder,
    calibration: fitCalibration(checked),
  };
}

export function bestFirstSystem(heldOut: readonly HeldOut[], id: string): Supervised {
  return systemOf(heldOut, [id], (examples) => ({
    kind: "best-first",
    threshold: tuneThreshold((threshold) => conll(examples, [id], { kind: "best-first", threshold })),
  }));
}

export function bellTreeSystem(heldOut: readonly HeldOut[], id: string): Supervised {
  return systemOf(heldOut, [id], () => ({ kind: "bell-tree" }));
}

export interface AgentTraining {
  readonly seed: number;
  readonly onProgress?: OnProgress | undefined;
  readonly onHitRates?: (rates: Readonly<Record<string, number>>) => void;
}

export function agentSystem(
  heldOut: readonly HeldOut[],
  config: AgentConfig,
  { seed, onProgress, onHitRates }: AgentTraining,
): Supervised {
  let trained: Agent | undefined;
  // One agent serves found and given mentions, at two thresholds.
  return systemOf(heldOut, config.columns, (examples) => {
    if (!trained) {
      const data = examples.map((example) => ({
        scored: scoredOf(example, config.columns),
        gold: { entities: example.entities, sizes: example.chains.map((chain) => chain.length) },
      }));
      const { agent, hitRates } = trainAgent(data, config, createRandom(seed), { onProgress });
      onHitRates?.(hitRates);
      trained = agent;
    }
    const agent = trained;
    const at = (threshold: number): Decoder => ({ kind: "agent", agent: { ...agent, threshold } });
    // The agent's loss has no CEAF in it and forgives wrong bounds, so its threshold is tuned like any other.
    return at(climb(0, 0.125, (threshold) => conll(examples, config.columns, at(threshold))).value);
  });
}
