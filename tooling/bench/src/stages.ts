import { rawDocument } from "@coref/core";
import { load } from "@coref/english";
import { tokenise } from "@coref/syntax";

/** Microseconds a word in each stage, from the differences between ever longer runs of the pipeline. */
export async function timeByStage(
  texts: readonly string[],
  words: number,
): Promise<[stage: string, microseconds: number][]> {
  const pipeline = await load();
  const best = (work: () => unknown): number => {
    const times = [0, 1, 2, 3, 4].map(() => {
      const start = performance.now();
      work();
      return performance.now() - start;
    });
    return (1000 * Math.min(...times)) / words;
  };
  const split = texts.map((text) => tokenise(rawDocument(text)));
  const parsed = split.map((doc) => pipeline.analyse(doc, { system: "heuristic" }).doc);
  const run = (docs: typeof split, system: string, mentions?: []): number =>
    best(() => docs.map((doc) => pipeline.analyse(doc, { system, mentions })));
  const [found, whole] = [run(parsed, "heuristic"), run(parsed, "entity-centric")];
  const [softmax, neural, classification] = [
    run(parsed, "softmax"),
    run(parsed, "neural"),
    run(parsed, "classification"),
  ];
  return [
    ["words and sentences", best(() => texts.map((text) => tokenise(rawDocument(text))))],
    ["tags and trees", run(split, "heuristic", []) - run(parsed, "heuristic", [])],
    ["mentions", found],
    ["features and one linear model", (softmax + classification) / 2 - found],
    ["the neural model, beyond that", neural - softmax],
    ["the other two models and the agent", whole - neural],
    ["the paper's agent and second model, over best-first", run(parsed, "clark-manning") - classification],
    ...pipeline.systems.map((system): [string, number] => [
      `all of ${system}`,
      best(() => texts.map((text) => pipeline.resolve(text, { system }))),
    ]),
  ];
}
