import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Outcome, runContender, type Workload } from "./contender.js";
import { installCoreNlp, installSpacy } from "./install.js";
import { CACHE, PEERS } from "./paths.js";

function coreNlp(algorithm: string): readonly string[] {
  return ["java", "-Xmx5g", "-cp", installCoreNlp(), join(PEERS, "CoreNlpPeer.java"), algorithm];
}

/** Asking for a peer's command installs the peer. */
export const PEER_PROGRAMS = {
  spacy: {
    title: "spaCy `en_core_web_sm` (no coreference)",
    command: (): readonly string[] => [installSpacy(), join(PEERS, "spacy_peer.py")],
  },
  statistical: {
    title: "CoreNLP 4.5.10 `statistical` (trained on OntoNotes)",
    command: (): readonly string[] => coreNlp("statistical"),
  },
  clustering: {
    title: "CoreNLP 4.5.10 `clustering` (trained on OntoNotes)",
    command: (): readonly string[] => coreNlp("clustering"),
  },
} as const;

export type PeerName = keyof typeof PEER_PROGRAMS;

/** Named by the texts, so that a result for other texts is never reused. */
function resultFile(name: PeerName, { timed }: Workload): string {
  const texts = createHash("sha256").update(JSON.stringify(timed)).digest("hex").slice(0, 12);
  return join(CACHE, `${name}-${texts}.json`);
}

export function savedOutcome(name: PeerName, workload: Workload): Outcome | undefined {
  const file = resultFile(name, workload);
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Outcome) : undefined;
}

export async function runPeer(name: PeerName, workload: Workload): Promise<Outcome> {
  mkdirSync(CACHE, { recursive: true });
  const outcome = await runContender(PEER_PROGRAMS[name].command(), workload);
  writeFileSync(resultFile(name, workload), JSON.stringify(outcome));
  return outcome;
}
