// Brings a fresh clone up to date with nothing but Node and npm. It runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const NOT_SOURCE = /^(node_modules|dist|test|\..*|.*\.md)$/;

function sourceFiles(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !NOT_SOURCE.test(name) && join(path, name) !== join("apps", "cli", "assets"))
    .flatMap((name) => sourceFiles(join(path, name)));
}

function stampOf(files) {
  const hash = createHash("sha256");
  for (const file of files) {
    const { size, mtimeMs } = statSync(join(root, file));
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/** Runs pnpm with its output on standard error, which leaves standard output to the program. */
export function pnpm(...args) {
  // npm passes its own flags down in the environment, and a global or production install would mislead pnpm.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|omit|install_links|location|dry_run)$/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    COREF_SETUP: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
  };
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  console.error(`Set-up failed at "pnpm ${args.join(" ")}"; the cause is above.`);
  process.exit(1);
}

function unlessDone(name, inputs, product, work) {
  const stamp = join(root, "node_modules", `.coref-${name}`);
  if (existsSync(stamp) && existsSync(join(root, product)) && readFileSync(stamp, "utf8") === stampOf(inputs())) return;
  work();
  writeFileSync(stamp, stampOf(inputs()));
}

export function install() {
  const manifests = () => [
    "pnpm-lock.yaml",
    "package.json",
    ...["packages", "apps", "tooling"].flatMap(sourceFiles).filter((file) => file.endsWith("package.json")),
  ];
  unlessDone("installed", manifests, "node_modules/.pnpm", () =>
    pnpm("install", "--prod=false", "--reporter=append-only"),
  );
}

/** Builds the command line alone, which is quick because it bundles the packages from their source, or else everything. */
export function build({ everything }) {
  install();
  const sources = () => ["packages", "apps", "examples", "tooling/config", "pnpm-lock.yaml"].flatMap(sourceFiles);
  const turbo = (...filters) =>
    pnpm("exec", "turbo", "run", "build", "--output-logs=errors-only", "--concurrency=3", ...filters);
  if (everything) unlessDone("libraries", sources, "packages/english/dist", () => turbo());
  unlessDone("cli", sources, "apps/cli/dist/coref.js", () =>
    turbo("--filter=@coref/cli", "--filter=@coref/demo", "--only"),
  );
}
