// pnpm new:pairwise NAME [FOLDER]
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const template = fileURLToPath(new URL("template", import.meta.url));
const root = fileURLToPath(new URL("../..", import.meta.url));
const [name = "", place] = process.argv.slice(2).filter((arg) => arg !== "--");
const TAKEN = [
  "classification",
  "ranking",
  "softmax",
  "neural",
  "c45",
  "heuristic",
  "em",
  "haghighi-klein",
  "entity-centric",
  "clark-manning",
];

function stop(message, status) {
  console.error(message);
  process.exit(status);
}

if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name))
  stop("Give a name in lower case with hyphens: pnpm new:pairwise my-model [FOLDER]", 2);
if (TAKEN.includes(name)) stop(`"${name}" is a built-in system; choose another name.`, 2);
const folder = place ? resolve(process.env.INIT_CWD ?? ".", place) : join(root, "packages", `pairwise-${name}`);
if (existsSync(folder) && readdirSync(folder).length > 0)
  stop(`${folder} is not empty; choose another name or folder.`, 1);

// Outside the workspace, a package links to this checkout's packages.
const isInside = dirname(folder) === join(root, "packages");
for (const file of readdirSync(template, { recursive: true }).filter((path) =>
  statSync(join(template, path)).isFile(),
)) {
  const content = readFileSync(join(template, file), "utf8")
    .replaceAll("NAME", name)
    .replace(/"@coref\/([\w-]+)": "workspace:\*"/g, (line, dependency) =>
      isInside ? line : `"@coref/${dependency}": ${JSON.stringify(`link:${join(root, "packages", dependency)}`)}`,
    );
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), content);
}
console.log(
  `Made @coref/pairwise-${name}. Next:\n  cd ${relative(process.env.INIT_CWD ?? ".", folder)}\n  pnpm install\n  pnpm build\n  pnpm test`,
);
