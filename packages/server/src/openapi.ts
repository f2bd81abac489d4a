import { z } from "zod";
import { version } from "../package.json";
import { ERROR, ROUTES } from "./schemas.js";

function json(description: string, schema: z.ZodType): object {
  return { description, content: { "application/json": { schema: z.toJSONSchema(schema, { io: "input" }) } } };
}

export function openApiDocument(maxSize: number): object {
  const posts = Object.entries(ROUTES).map(([name, { summary, request, answer }]) => {
    const responses = {
      200: json("The answer", answer),
      400: json("The request is not valid; the message says why", ERROR),
      413: json(`The body is over ${maxSize} bytes`, ERROR),
      503: { ...json("The queue is full", ERROR), headers: { "Retry-After": { schema: { type: "integer" } } } },
    };
    return [
      `/v1/${name}`,
      { post: { operationId: name, summary, requestBody: { required: true, ...json(summary, request) }, responses } },
    ];
  });
  const health = {
    operationId: "health",
    summary: "Whether the server is up",
    responses: { 200: json("It is", z.object({ status: z.literal("ok") })) },
  };
  return {
    openapi: "3.1.0",
    info: { title: "coref", version },
    paths: { ...Object.fromEntries(posts), "/health": { get: health } },
  };
}
