// Installs what we would publish into empty folders outside the checkout, and uses it there.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const work = mkdtempSync(join(tmpdir(), "coref-install-"));
const TEXT = "Ada left. She ran.";
// npm's own variables would make the installs below think that they are part of this script's project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/i.test(name),
  ),
);

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

async function project(name: string, ...packages: string[]): Promise<string> {
  const folder = join(work, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  await run(folder, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return folder;
}

async function checkCommand(folder: string): Promise<void> {
  const bin = (name: string): string => join(folder, "node_modules/.bin", name);
  assert.equal(await run(folder, bin("coref"), "rewrite", "--text", TEXT), "Ada left. Ada ran.\n");
  writeFileSync(join(folder, "ada.txt"), TEXT);
  await run(folder, bin("coref"), "batch", "ada.txt", "-o", "ada.jsonl", "--jobs", "1");
  assert.match(await run(folder, bin("coref-scorer"), "muc", "ada.jsonl", "ada.jsonl", "none"), /F1: 100%/);
}

const tarballs = join(work, "tarballs");
const packed = (pattern: RegExp): string[] =>
  readdirSync(tarballs)
    .filter((name) => pattern.test(name))
    .map((name) => join(tarballs, name));
const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));

const CHECKS: Readonly<Record<string, () => Promise<void>>> = {
  async "every tarball passes publint and attw"() {
    const tool = (name: string): string => join(root, "tooling/install-check/node_modules/.bin", name);
    for (const tarball of packed(/tgz$/)) {
      await run(work, tool("publint"), "run", tarball, "--strict");
      if (!tarball.includes("coref-cli")) await run(work, tool("attw"), tarball, "--entrypoints", ".");
    }
  },
  async "@coref/metrics installs alone, and is under 200 KB"() {
    const folder = await project("metrics", ...packed(/^coref-metrics/));
    const sizes = filesIn(join(folder, "node_modules/@coref"))
      .filter((file) => !file.endsWith(".map"))
      .map((file) => statSync(file));
    assert.ok(sizes.reduce((total, entry) => total + (entry.isFile() ? entry.size : 0), 0) < 200_000);
    assert.equal(
      await run(folder, "node", "-p", 'require("@coref/metrics").score([["a", "b"]], [["a", "b"]]).conll'),
      "1\n",
    );
  },
  "the command's tarball installs alone": async () => checkCommand(await project("cli", ...packed(/^coref-cli/))),
  async "@coref/english works by import, by require and in a Vite build"() {
    const folder = await project("english", ...packed(/^coref-(?!cli)/));
    const use = `.then(({ rewrite }) => rewrite("${TEXT}")).then(({ text }) => console.log(text))`;
    for (const load of ['import("@coref/english")', 'Promise.resolve(require("@coref/english"))']) {
      assert.equal(await run(folder, "node", "-e", load + use), "Ada left. Ada ran.\n");
    }
    writeFileSync(join(folder, "index.html"), `<script type="module">import("@coref/english")${use}</script>`);
    await run(folder, join(root, "apps/demo/node_modules/.bin/vite"), "build");
    const built = filesIn(join(folder, "dist/assets"));
    assert.ok(built.some((file) => file.endsWith(".coref")));
    assert.ok(
      !built.some((file) => file.endsWith(".js") && /browser-external|node:fs/.test(readFileSync(file, "utf8"))),
    );
  },
  "a git URL installs (the last commit)": async () =>
    checkCommand(await project("git", `git+${pathToFileURL(root).href}`)),
};

try {
  await run(root, "npm", "run", "tarballs", "--", tarballs);
  const results = Object.entries(CHECKS).map(async ([name, check]) => {
    await check();
    console.log(`ok: ${name}`);
  });
  for (const result of await Promise.allSettled(results)) {
    if (result.status === "fulfilled") continue;
    console.error(result.reason);
    process.exitCode = 1;
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
