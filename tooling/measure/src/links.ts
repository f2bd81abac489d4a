import { writeFileSync } from "node:fs";
import { type Analysis, type Mention, NA, offsetsOf, rawDocument } from "@coref/core";
import { loadSplit } from "@coref/datasets";
import { entitiesOf } from "@coref/features";
import { type Pipeline, projectChains } from "@coref/pipeline";
import { rewriteAnalysis, substitutions } from "@coref/rewrite";
import { percent, share } from "./figures.js";
import { reliabilityPlot } from "./plot.js";

interface Checked {
  readonly analysis: Analysis;
  /** A mention's gold chain by its exact span, and by its head; NaN for none. */
  exact(mention?: Mention): number;
  byHead(mention: Mention): number;
}

function checkedDev(pipeline: Pipeline): Checked[] {
  return loadSplit("ontogum", "dev").map((labelled) => {
    const analysis = pipeline.analyse(rawDocument(labelled.doc.text));
    const chains = projectChains(labelled, analysis.doc);
    const bySpan = new Map<string, number>(
      chains.flatMap((chain, id) => chain.map(({ start, end }) => [`${start}-${end}`, id] as const)),
    );
    const entities = entitiesOf(analysis.doc, analysis.mentions, chains);
    const byHead = new Map(
      analysis.mentions.flatMap((mention, at) => (entities[at]! < 0 ? [] : [[mention, entities[at]!] as const])),
    );
    return {
      analysis,
      exact: (mention) => bySpan.get(`${mention?.start}-${mention?.end}`) ?? NaN,
      byHead: (mention) => byHead.get(mention) ?? NaN,
    };
  });
}

/** A link is right when both of its mentions, with exactly their bounds, are in one gold chain. */
export function measureCalibration(pipeline: Pipeline, plot?: string): string[][] {
  const links = checkedDev(pipeline).flatMap(({ analysis: { mentions, antecedent, confidence }, exact }) =>
    mentions.flatMap((mention, at) =>
      antecedent[at] === NA
        ? []
        : [{ confidence: confidence[at]!, right: exact(mention) === exact(mentions[antecedent[at]!]) }],
    ),
  );
  const bins = Array.from({ length: 11 }, (_, tenth) =>
    links.filter(({ confidence }) => Math.round(10 * confidence) === tenth),
  )
    .filter((bin) => bin.length >= 10)
    .map((bin) => ({
      count: bin.length,
      said: bin.reduce((total, link) => total + link.confidence, 0) / bin.length,
      right: bin.filter((link) => link.right).length / bin.length,
    }));
  if (plot) writeFileSync(plot, reliabilityPlot(bins));
  return [
    ["Mean confidence", "Right", "Links"],
    ...bins.map(({ count, said, right }) => [percent(said), percent(right), `${count}`]),
  ];
}

/**
 * A replacement is right when the pronoun's gold chain has a phrase with the replacement's head word. Coverage is the
 * share of third-person pronouns, reflexives aside, that have a phrase in their gold chain and get a right one.
 */
export function measureRewrite(pipeline: Pipeline): string[][] {
  const documents = checkedDev(pipeline);
  const possible = documents.flatMap(({ analysis: { doc, mentions }, byHead }) => {
    const named = new Set(mentions.filter(({ kind }) => kind === "name" || kind === "nominal").map(byHead));
    named.delete(NaN);
    return mentions.filter(
      (mention) =>
        mention.kind === "pronoun" &&
        /^(s?he|hi[ms]|hers?|its?|the(y|m|irs?))$/i.test(doc.tokens[mention.head]?.text ?? "") &&
        named.has(byHead(mention)),
    );
  });
  const rows = [0, 0.4, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9].map((minConfidence) => {
    const made = documents.flatMap(({ analysis, byHead }) => {
      const wording = ({ head }: Mention): string => analysis.doc.tokens[head]?.text.toLowerCase() ?? "";
      const said = new Set(
        analysis.mentions.flatMap((mention) =>
          byHead(mention) >= 0 ? [`${byHead(mention)} ${wording(mention)}`] : [],
        ),
      );
      const edited = new Set(rewriteAnalysis(analysis, { minConfidence }).edits.map(({ start }) => start));
      return substitutions(analysis, { minConfidence })
        .filter(({ mention }) => edited.has(offsetsOf(analysis.doc, mention).start))
        .map(({ mention, by }) => said.has(`${byHead(mention)} ${wording(by)}`));
    });
    return [`${minConfidence}`, share(made), percent(made.filter(Boolean).length / possible.length), `${made.length}`];
  });
  return [["Least confidence", "Precision", "Coverage", "Replacements"], ...rows];
}
