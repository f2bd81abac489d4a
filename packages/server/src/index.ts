import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { CorefError } from "@coref/core";
import { modelBytes, type ModelSource, openPipeline } from "@coref/host";
import { getRequestListener } from "@hono/node-server";
import { Piscina } from "piscina";
import { createApp } from "./app.js";
import type { Answer, Job } from "./work.js";

export interface ServerOptions extends ModelSource {
  /** 8080 by default; 0 picks a free one. */
  readonly port?: number;
  /** Loopback by default. */
  readonly host?: string;
  /** Threads; one for each core by default. */
  readonly jobs?: number;
  /** The largest body in bytes; 10 MB by default. */
  readonly maxSize?: number;
  /** How many requests may wait for a thread; 64 by default. */
  readonly maxQueue?: number;
  /** A folder of static files to serve at `/`. */
  readonly demo?: string;
  /** Told of a request that failed for no fault of its own. The message may quote the user's text. */
  readonly onError?: (error: Error) => void;
}

export interface RunningServer {
  readonly url: string;
  /** Stops listening, and settles once the requests in flight are answered. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const {
    port = 8080,
    host = "127.0.0.1",
    jobs = availableParallelism(),
    maxSize = 10 * 1024 ** 2,
    maxQueue = 64,
    model,
    plugin,
    demo,
    onError,
  } = options;
  const bytes = await modelBytes(model);
  await openPipeline({ model, plugin }, bytes);
  const pool = new Piscina<Job, Answer>({
    filename: new URL("./server-thread.js", import.meta.url).href,
    minThreads: jobs,
    maxThreads: jobs,
    workerData: { source: { model, plugin }, bytes },
  });
  // A crash also rejects the thread's request, and is reported there.
  pool.on("error", () => undefined);
  const app = createApp({
    maxSize,
    capacity: jobs + maxQueue,
    model: bytes,
    demo,
    onError,
    run: (job) => pool.run(job),
  });
  const listener = getRequestListener(app.fetch);
  const server = createServer((request, response) => void listener(request, response));
  // A client that asks first is not invited to send a body that will be refused.
  server.on("checkContinue", (request, response) => {
    if (!(Number(request.headers["content-length"]) > maxSize)) response.writeContinue();
    void listener(request, response);
  });
  await once(server.listen(port, host), "listening").catch(async ({ code }: NodeJS.ErrnoException) => {
    await pool.destroy();
    throw new CorefError(
      "cannot-listen",
      `${host}:${port} ${code === "EADDRINUSE" ? "is in use" : `cannot be listened on (${code})`}`,
      "choose another --port or --host",
    );
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      await once(server.close(), "close");
      clearInterval(sweep);
      await pool.destroy();
    },
  };
}
