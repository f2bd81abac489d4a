import { CorefError, type PairwiseModel, type PairwisePlugin } from "@coref/core";
import { classification, ranking, softmaxRanking } from "@coref/pairwise";
import { c45 } from "@coref/pairwise-c45";
import { neural } from "@coref/pairwise-neural";
import type { Model } from "./model.js";

export const BUILT_IN: readonly PairwisePlugin[] = [softmaxRanking, neural, classification, ranking, c45];

export function isPlugin(value: unknown): value is PairwisePlugin {
  const { id, version, train, load } = (value ?? {}) as Partial<PairwisePlugin>;
  return (
    typeof id === "string" && Number.isInteger(version) && typeof train === "function" && typeof load === "function"
  );
}

/** Checks at once that every plug-in is there, and loads each model when it is first needed. */
export function pairwiseModels({ bundle }: Model, extra: readonly PairwisePlugin[]): (id: string) => PairwiseModel {
  const loaders = new Map(
    Object.entries(bundle.meta.pairwise).map(([id, version]) => {
      const plugin = [...extra, ...BUILT_IN].find((candidate) => candidate.id === id);
      if (!plugin) {
        throw new CorefError(
          "missing-plugin",
          `the model needs the plug-in "${id}"`,
          "give its module with --plugin, or pass it in `plugins`",
        );
      }
      if (plugin.version < version) {
        const problem = `the model was saved by version ${version} of the plug-in "${id}", and this is version ${plugin.version}`;
        throw new CorefError("newer-model", problem, "upgrade the plug-in");
      }
      let model: PairwiseModel | undefined;
      return [id, (): PairwiseModel => (model ??= plugin.load(bundle.get(`pairwise/${id}`, Uint8Array), version))];
    }),
  );
  return (id) => {
    const load = loaders.get(id);
    if (!load)
      throw new CorefError("damaged-model", `the model lacks its pairwise model "${id}"`, "copy or train it again");
    return load();
  };
}
