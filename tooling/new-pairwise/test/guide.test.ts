import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coref, repoPath, start, storyCorpus, temporaryFolder } from "@coref/testing";
import { expect, it } from "vitest";

const folder = temporaryFolder();

it("follows the guide in CONTRIBUTING.md from start to end", async () => {
  const guide = readFileSync(repoPath("CONTRIBUTING.md"), "utf8").split("## Add a pairwise model")[1].split("\n## ")[0];
  const steps = [...guide.matchAll(/```sh\n([^]*?)```/g)].map(([, block]) => block).join("");
  const { packageManager } = JSON.parse(readFileSync(repoPath("package.json"), "utf8"));
  const script = `set -e
    pnpm() { npx --yes ${packageManager} "$@"; }
    coref() { node "${repoPath("apps/cli/bin/coref.js")}" "$@"; }
    ${steps.replaceAll("~/", `${folder}/`)}`;
  writeFileSync(join(folder, "corpus.jsonl"), storyCorpus(9));
  const { status, stdout, stderr } = await start("bash", ["-c", script], repoPath()).finished;
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/scores: softmax .*, counts 0\.\d\d/);
  expect(readFileSync(join(folder, "counts/chains.jsonl"), "utf8").trim().split("\n")).toHaveLength(9);
  expect(
    (await coref("resolve", "--text", "Ada left.", "--model", join(folder, "counts/counts.coref"))).stderr,
  ).toContain('needs the plug-in "counts"');
}, 400_000);
