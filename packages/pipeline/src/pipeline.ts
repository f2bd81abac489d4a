import {
  type Analysis,
  CorefError,
  createRandom,
  type Document,
  OFFSET_UNITS,
  rawDocument,
  type Resolver,
  type Span,
} from "@coref/core";
import { emResolver, heuristic } from "@coref/em";
import { haghighiKleinResolver } from "@coref/haghighi-klein";
import { calibrated } from "./calibration.js";
import { type Evidence, explainMention } from "./explain.js";
import { openModel, type Supervised, type System } from "./model.js";
import { pairwiseModels } from "./plugins.js";
import { report } from "./report.js";
import { decode, scoreDocument } from "./scoring.js";
import type { AnalyseOptions, LoadOptions, Pipeline } from "./types.js";

function unsupervised(system: Exclude<System, Supervised>): Resolver {
  if (system.kind === "em") return emResolver(system.model);
  return system.kind === "heuristic" ? heuristic : haghighiKleinResolver(system.model);
}

function documentOf(input: string | Document, spans: readonly Span[] = []): Document {
  const doc = typeof input === "string" ? rawDocument(input) : input;
  if (typeof doc?.text !== "string" || !Array.isArray(doc.tokens)) {
    throw new CorefError("bad-input", "the input is neither a string nor a document", "pass the text as a string");
  }
  const outside = spans.find(({ start, end }) => !(start >= 0 && start < end && end <= doc.tokens.length));
  if (outside) {
    const problem = `the mention at words ${outside.start}–${outside.end} lies outside the input's ${doc.tokens.length} words`;
    throw new CorefError(
      "bad-span",
      problem,
      "give a document with tokens, and count them from 0 with the end excluded",
    );
  }
  return doc;
}

/** Opens a model file. Its weights are used where they lie, so leave `bytes` unchanged. */
export function createPipeline(bytes: Uint8Array, { plugins = [] }: LoadOptions = {}): Pipeline {
  const model = openModel(bytes);
  const { vectors, syntax, detector } = model;
  const pairwise = pairwiseModels(model, plugins);
  const systems = new Map(model.bundle.meta.systems);
  const names = [...systems.keys()];
  const evidence = new WeakMap<Analysis, Evidence>();

  function analyse(input: string | Document, options: AnalyseOptions = {}): Analysis {
    const { system: name = names[0] ?? "", mentions: spans, detection, seed = 1 } = options;
    const system = systems.get(name);
    if (!system)
      throw new CorefError("unknown-system", `this model has no system "${name}"`, `use one of ${names.join(", ")}`);
    const doc = syntax.annotate(documentOf(input, spans));
    const mentions = spans ? detector.describe(doc, spans) : detector.find(doc, detection);
    if (system.kind !== "supervised")
      return { doc, mentions, ...unsupervised(system).resolve(doc, mentions, createRandom(seed)) };
    const models = system.columns.map((id) => [id, pairwise(id)] as const);
    const scored = scoreDocument(doc, mentions, vectors, models);
    const resolution = calibrated(
      system.calibration,
      scored,
      decode(spans ? system.givenDecoder : system.decoder, scored),
    );
    const analysis = { doc, mentions, ...resolution };
    evidence.set(analysis, { scored, models });
    return analysis;
  }

  return {
    systems: names,
    analyse,
    resolve(input, options = {}) {
      if (options.offsets && !OFFSET_UNITS.includes(options.offsets)) {
        throw new CorefError(
          "bad-option",
          `"${options.offsets}" is no unit of offsets`,
          `use one of ${OFFSET_UNITS.join(", ")}`,
        );
      }
      return report(analyse(input, options), options);
    },
    explain: (analysis, mention) => explainMention(analysis, mention, vectors, evidence.get(analysis)),
  };
}
