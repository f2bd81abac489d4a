import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** Peers, their saved results and generated inputs. */
export const CACHE = join(ROOT, ".cache", "bench");
export const PEERS = join(ROOT, "tooling", "bench", "peers");
export const CLI = join(ROOT, "apps", "cli", "bin", "coref.js");
