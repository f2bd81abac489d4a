import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { openApiDocument } from "./openapi.js";
import { type Route, ROUTES } from "./schemas.js";
import { type Answer, errorJson, type Job } from "./work.js";

export interface AppOptions {
  readonly maxSize: number;
  /** How many requests may be at work or waiting. */
  readonly capacity: number;
  readonly model: Uint8Array;
  readonly demo?: string | undefined;
  run(job: Job): Promise<Answer>;
  onError?(error: Error): void;
}

const JSON_TYPE = { "Content-Type": "application/json; charset=utf-8" };

function refusal(
  context: Context,
  status: 404 | 405 | 413 | 500 | 503,
  code: string,
  message: string,
  headers = {},
): Response {
  return context.body(errorJson(code, message), status, { ...JSON_TYPE, ...headers });
}

export function createApp({ maxSize, capacity, model, demo, run, onError }: AppOptions): Hono {
  const app = new Hono();
  const openApi = openApiDocument(maxSize);
  const limit = bodyLimit({
    maxSize,
    onError: (context) =>
      refusal(context, 413, "too-large", `the body is over ${maxSize} bytes; split the text, or raise --max-size`),
  });
  let active = 0;
  const contentSecurityPolicy = {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["data:"],
  };
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));
  app.get("/health", (context) => context.json({ status: "ok" }));
  app.get("/openapi.json", (context) => context.json(openApi));
  for (const route of Object.keys(ROUTES) as Route[]) {
    app.post(
      `/v1/${route}`,
      // A place is taken before the body is read, which bounds the memory that bodies can fill.
      async (context, next) => {
        if (active >= capacity)
          return refusal(context, 503, "busy", "the queue is full; try again shortly", { "Retry-After": "1" });
        active++;
        return next().finally(() => active--);
      },
      limit,
      async (context) => {
        const { status, json } = await run({ route, body: new Uint8Array(await context.req.arrayBuffer()) });
        return context.body(json, status, JSON_TYPE);
      },
    );
    app.all(`/v1/${route}`, (context) =>
      refusal(context, 405, "bad-method", "this route takes POST", { Allow: "POST" }),
    );
  }
  if (demo) {
    // Whatever name the page's bundler gave the model, the page gets this server's.
    app.get("/assets/:name{.+\\.coref}", (context) =>
      context.body(model as Uint8Array<ArrayBuffer>, 200, {
        "Content-Type": "application/octet-stream",
        "Content-Length": `${model.length}`,
      }),
    );
    app.get("*", serveStatic({ root: demo }));
  }
  app.notFound((context) => refusal(context, 404, "not-found", "there is no such route; see /openapi.json"));
  app.onError((error, context) => {
    if (!context.req.raw.signal.aborted) onError?.(error);
    return refusal(context, 500, "internal", "the request failed inside the server");
  });
  return app;
}
