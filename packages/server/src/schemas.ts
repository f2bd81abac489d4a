import { MENTION_KINDS, OFFSET_UNITS } from "@coref/core";
import { z } from "zod";

const text = {
  text: z.string(),
  id: z.string().optional().describe("Repeated in the answer"),
  system: z.string().optional().describe("The model's most accurate by default"),
  seed: z.int().min(0).optional(),
};
const chains = z.array(z.array(z.union([z.string(), z.number(), z.tuple([z.number(), z.number()])])));
const score = z.object({ recall: z.number(), precision: z.number(), f1: z.number() });
const span = { start: z.int(), end: z.int() };

/** Each route's request and answer. They check what comes in, and make the OpenAPI document. */
export const ROUTES = {
  resolve: {
    summary: "Find the chains in a text",
    request: z.object({ ...text, singletons: z.boolean().optional(), offsets: z.enum(OFFSET_UNITS).optional() }),
    answer: z.object({
      id: z.string(),
      text: z.string(),
      chains: z.array(
        z.object({
          id: z.int(),
          name: z.string(),
          mentions: z.array(
            z.object({ ...span, text: z.string(), kind: z.enum(MENTION_KINDS), confidence: z.number() }),
          ),
        }),
      ),
    }),
  },
  rewrite: {
    summary: "Replace pronouns by what they stand for",
    request: z.object({
      ...text,
      minConfidence: z.number().min(0).max(1).optional(),
      nounPhrases: z.boolean().optional(),
      annotate: z.boolean().optional(),
      chunks: z.array(z.int().min(0)).optional().describe("UTF-16 offsets at which the text will be cut"),
    }),
    answer: z.object({
      id: z.string().optional(),
      text: z.string(),
      edits: z.array(
        z.object({
          ...span,
          original: z.string(),
          replacement: z.string(),
          newStart: z.int(),
          newEnd: z.int(),
          confidence: z.number(),
        }),
      ),
    }),
  },
  score: {
    summary: "Score a response against a key",
    request: z.object({
      key: z.union([chains, z.string()]).describe("Chains of mentions, or the content of a corpus file"),
      response: z.union([chains, z.string()]).describe("In the same form as the key"),
      singletons: z.boolean().optional(),
      match: z.enum(["exact", "partial", "head"]).optional().describe("For corpus files"),
    }),
    answer: z.object({
      ...Object.fromEntries(
        ["muc", "bcub", "ceafm", "ceafe", "blanc", "lea", "mentions", "ngCeaf"].map((metric) => [metric, score]),
      ),
      conll: z.number(),
      warnings: z.array(z.string()).optional(),
    }),
  },
};

export type Route = keyof typeof ROUTES;
export type RequestOf<R extends Route> = z.infer<(typeof ROUTES)[R]["request"]>;

export const ERROR = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
