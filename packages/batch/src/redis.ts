import { setTimeout as sleep } from "node:timers/promises";
import { CorefError } from "@coref/core";
import { Redis } from "ioredis";

/** Each model has a queue of its own, so that a worker is never handed another's jobs. */
export const queueName = (model: string): string => `coref-${model}`;

/** A worker names a connection so, and a producer looks for the name. */
export const WORKER_NAME = "coref-worker-";

const PATIENCE_MS = 4000;

/** A URL without its user, password or query, for messages. */
export function safeUrl(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (
    parsed &&
    /^rediss?:$/.test(parsed.protocol) &&
    parsed.hostname &&
    /^\/?\d*$/.test(parsed.pathname) &&
    !parsed.hash
  ) {
    return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  }
  throw new CorefError(
    "usage",
    "the queue is not a Redis URL",
    "write redis://HOST:PORT, or redis://:PASSWORD@HOST:PORT with the password percent-encoded",
  );
}

/** Fails within seconds if Redis is not there. Once connected, it reconnects for as long as it takes. */
export async function connect(
  url: string,
  onNotice?: (message: string) => void,
  connectionName?: string,
): Promise<Redis> {
  const shown = safeUrl(url);
  let state: "new" | "up" | "down" = "new";
  let cause = "it does not answer";
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    connectionName,
    retryStrategy: () => (state === "new" ? null : 500),
  });
  redis.on(
    "error",
    (error: NodeJS.ErrnoException) =>
      (cause = error.code ?? (/WRONGPASS|NOAUTH/.test(error.message) ? "the password is wrong or missing" : cause)),
  );
  redis.on("reconnecting", () => {
    if (state === "up") onNotice?.(`the connection to ${shown} is lost; trying again`);
    state = "down";
  });
  redis.on("ready", () => (state = "up"));
  const ready = redis
    .connect()
    .then(() => redis.ping())
    .catch(() => undefined);
  if (await Promise.race([ready, sleep(PATIENCE_MS, undefined, { ref: false })])) return redis;
  redis.disconnect();
  throw new CorefError("no-redis", `Redis at ${shown} cannot be reached (${cause})`, "start it, or check the URL");
}
