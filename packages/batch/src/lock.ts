import { createHash } from "node:crypto";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { CorefError } from "@coref/core";

/**
 * Keeps a second batch on this machine off the same output, and gives the way to let go. The lock is a socket without a
 * file, which the system frees even after `kill -9`. Only Linux and Windows have such sockets.
 */
export function lockOutput(output: string): Promise<() => void> {
  const name = `coref-batch-${createHash("sha256").update(resolve(output)).digest("hex").slice(0, 32)}`;
  const address =
    process.platform === "linux" ? `\0${name}` : process.platform === "win32" ? `\\\\.\\pipe\\${name}` : undefined;
  return new Promise((done, failed) => {
    if (!address) return done(() => undefined);
    const server = createServer((socket) => socket.destroy()).unref();
    server.once("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EADDRINUSE") return done(() => undefined);
      failed(new CorefError("busy", "another batch is writing this file", "wait for it, or stop it", { file: output }));
    });
    server.listen(address, () => done(() => server.close()));
  });
}
