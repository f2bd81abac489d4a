import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "@coref/datasets";
import type { Pipeline } from "@coref/pipeline";

/** The largest chains of Pride and Prejudice, each with its commonest wordings. */
export function measureNovel(pipeline: Pipeline): string[][] {
  const { chains } = pipeline.resolve(
    readFileSync(join(dataFolder(), "litbank/original/1342_pride_and_prejudice.txt"), "utf8"),
  );
  const largest = chains.toSorted((a, b) => b.mentions.length - a.mentions.length).slice(0, 14);
  return largest.map(({ name, mentions }) => {
    const counts = new Map<string, number>();
    for (const { text, kind } of mentions) {
      const form = text.replace(/\s+/g, " ").replace(/['’]s$/, "");
      if (kind !== "pronoun") counts.set(form, (counts.get(form) ?? 0) + 1);
    }
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 4);
    return [name, `${mentions.length}`, commonest.map(([form, count]) => `${form.slice(0, 24)} ×${count}`).join(", ")];
  });
}
