import { fileURLToPath } from "node:url";
import { startServer } from "@coref/server";
import type { ModelFlags } from "../flags.js";
import { stopSignal } from "../signals.js";

interface Flags extends ModelFlags {
  readonly port: number;
  readonly host: string;
  readonly jobs?: number;
  readonly maxSize: number;
  readonly maxQueue: number;
}

export async function serve(flags: Flags): Promise<void> {
  const stopped = stopSignal();
  const onError = (error: Error): void =>
    console.error(`coref: a request failed with ${error.name}\n${error.stack?.replace(/^[^]*?(?=\n +at )\n/, "")}`);
  const server = await startServer({
    ...flags,
    onError,
    demo: fileURLToPath(new URL("../assets/demo", import.meta.url)),
  });
  console.log(`Listening on ${server.url}`);
  await stopped;
  await server.close();
}
