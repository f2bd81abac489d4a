import { CorefError, isCorefError, rawDocument } from "@coref/core";
import { type CorpusDocument, readDocuments } from "@coref/corpus";
import { compareCorpora } from "@coref/evaluation";
import { score, summarise } from "@coref/metrics";
import type { Pipeline } from "@coref/pipeline";
import { jsonLine } from "@coref/render";
import { rewriteAnalysis } from "@coref/rewrite";
import { type RequestOf, type Route, ROUTES } from "./schemas.js";

export interface Job {
  readonly route: Route;
  readonly body: Uint8Array;
}

export interface Answer {
  readonly status: 200 | 400;
  readonly json: string;
}

export function errorJson(code: string, message: string): string {
  return jsonLine({ error: { code, message } });
}

function parse<R extends Route>(route: R, body: Uint8Array): RequestOf<R> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body));
  } catch (error) {
    throw new CorefError(
      "bad-json",
      `the body is not valid JSON (${(error as Error).message})`,
      "send one object in UTF-8",
    );
  }
  const { data, error } = ROUTES[route].request.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (issue)
    throw new CorefError("bad-request", `${issue.path.join(".") || "the body"}: ${issue.message}`, "see /openapi.json");
  return data as RequestOf<R>;
}

function scores({ key, response, singletons, match }: RequestOf<"score">): object {
  if (typeof key !== "string" && typeof response !== "string") return score(key, response, { singletons });
  const read = (content: unknown, file: string): CorpusDocument[] => {
    const documents = typeof content === "string" ? readDocuments(content, { file }) : [];
    if (documents.some(({ source }) => source?.format !== "text")) return documents;
    throw new CorefError(
      "bad-request",
      `the ${file} is not a corpus file`,
      "give both sides as chains, or both as the content of files",
    );
  };
  const warnings: string[] = [];
  const compared = compareCorpora(read(key, "key"), read(response, "response"), {
    singletons,
    match,
    onWarning: (message) => warnings.push(message),
  });
  return { ...summarise(compared.map(({ tally }) => tally)), warnings };
}

function resultOf({ route, body }: Job, pipeline: Pipeline): object {
  if (route === "score") return scores(parse(route, body));
  if (route === "resolve") {
    const request = parse(route, body);
    return pipeline.resolve(rawDocument(request.text, request.id), request);
  }
  const request = parse(route, body);
  return { id: request.id, ...rewriteAnalysis(pipeline.analyse(request.text, request), request) };
}

/** All of a request's work, parsing included, so that none of it holds up the main thread. */
export function answer(job: Job, pipeline: Pipeline): Answer {
  try {
    return { status: 200, json: jsonLine(resultOf(job, pipeline)) };
  } catch (error) {
    if (!isCorefError(error)) throw error;
    return { status: 400, json: errorJson(error.code, error.message) };
  }
}
