import type { CorpusDocument } from "@coref/corpus";
import { genreOf, loadSplit } from "@coref/datasets";
import { evaluateDocument, type Setting } from "@coref/evaluation";
import { summarise } from "@coref/metrics";
import { createPipeline, type Pipeline, train } from "@coref/pipeline";
import { percent } from "./figures.js";

function conll(pipeline: Pipeline, keys: readonly CorpusDocument[], setting: Setting, system?: string): string {
  return percent(
    summarise(keys.map((key) => evaluateDocument((doc) => pipeline.analyse(doc, { system }), key, setting).tally))
      .conll,
  );
}

const genresIn = (documents: readonly CorpusDocument[]): string[] => [
  ...new Set(documents.map(({ doc }) => genreOf(doc.id))),
];

export function measureGenres(pipeline: Pipeline): string[][] {
  const dev = loadSplit("ontogum", "dev");
  const rows = genresIn(dev).map((genre) => {
    const keys = dev.filter(({ doc }) => genreOf(doc.id) === genre);
    return [genre, conll(pipeline, keys, "raw"), conll(pipeline, keys, "given")];
  });
  return [["Genre", "Raw text", "Gold syntax"], ...rows];
}

export function measureSystems(pipeline: Pipeline): string[][] {
  const dev = loadSplit("ontogum", "dev");
  return [
    ["System", "Raw text", "Gold syntax"],
    ...pipeline.systems.map((system) => [
      system,
      conll(pipeline, dev, "raw", system),
      conll(pipeline, dev, "given", system),
    ]),
  ];
}

/** The softmax ranker on a third of the genres at a time, trained without them and on as many documents with them. */
export function measureUnseenGenres(base: Uint8Array): string[][] {
  const [training, dev] = [loadSplit("ontogum", "train"), loadSplit("ontogum", "dev")];
  const genres = genresIn(dev);
  const rows = [0, 1, 2].map((third) => {
    const isOut = ({ doc }: CorpusDocument): boolean => genres.indexOf(genreOf(doc.id)) % 3 === third;
    const scoreAfter = (documents: readonly CorpusDocument[]): string => {
      const model = train({
        base,
        systems: ["softmax"],
        stacking: 2,
        documents: documents.map((document) => ({ ...document, views: ["as-given"] })),
      });
      return conll(createPipeline(model), dev.filter(isOut), "raw");
    };
    return [
      genresIn(dev.filter(isOut)).join(", "),
      scoreAfter(training.filter((document) => !isOut(document))),
      scoreAfter(training.filter((_, at) => at % 3 !== third)),
    ];
  });
  return [["Genres", "Unseen", "Seen"], ...rows];
}
