import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { repoPath } from "../src/index.js";

const AsyncFunction = (async () => undefined).constructor;

const examples = [".", "packages/metrics", "packages/corpus", "packages/english"].flatMap((folder) =>
  Array.from(readFileSync(repoPath(folder, "README.md"), "utf8").matchAll(/```js\n([^]*?)```/g), ([, code], at) => [folder, at + 1, code]),
);

/** A line such as `sum; // → 3` is a claim. */
it.each(examples)("the README in %s has a true example %i", async (_folder, _number, code) => {
  const body = code
    .replace(/^import (\{.*\}) from "@coref\/(.*)";/gm, 'const $1 = await packageNamed("$2");')
    .replace(/^(.*); \/\/ → (.*)$/gm, "expect($1).toEqual($2);");
  expect.hasAssertions();
  await new AsyncFunction("packageNamed", "expect", body)((name) => import(repoPath("packages", name, "src/index.ts")), expect);
});
