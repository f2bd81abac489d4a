import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, PEERS } from "./paths.js";

/** Runs an installer unless it has finished before, and returns the folder that it filled. */
function installOnce(name: string, program: string, args: (folder: string) => readonly string[]): string {
  const folder = join(CACHE, name);
  const finished = `${folder}.installed`;
  if (existsSync(finished) && existsSync(folder)) return folder;
  console.error(`Installing ${name} with ${program}, once, into ${folder}`);
  const { error, status } = spawnSync(program, args(folder), { stdio: ["ignore", process.stderr, process.stderr] });
  if (error) throw new Error(`it needs ${program} on the PATH`);
  if (status !== 0) throw new Error(`${program} could not install it`);
  writeFileSync(finished, "");
  return folder;
}

/** The class path of CoreNLP and its models. */
export function installCoreNlp(): string {
  const jars = installOnce("corenlp", "mvn", (folder) => [
    ...["--batch-mode", "--quiet", "--file", join(PEERS, "pom.xml")],
    ...["dependency:copy-dependencies", `-DoutputDirectory=${folder}`],
  ]);
  return join(jars, "*");
}

/** A Python that has spaCy and its small English model. */
export function installSpacy(): string {
  const environment = installOnce("spacy", "micromamba", (folder) => [
    ...["create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"],
    ...["spacy", "spacy-model-en_core_web_sm", "click"],
  ]);
  return join(environment, "bin", "python");
}
