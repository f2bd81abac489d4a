// Writes src/checksums.json from a folder of trusted copies: node scripts/checksums.js FOLDER
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const table = {};
for (const dataset of ["gum", "ewt", "litbank", "gap", "winobias"]) {
  for (const path of readdirSync(join(process.argv[2], dataset), { recursive: true }).sort()) {
    const file = join(process.argv[2], dataset, path);
    if (!statSync(file).isFile() || path.startsWith("coref/tsv")) continue;
    const digest = createHash("sha256").update(readFileSync(file)).digest("base64url").slice(0, 22);
    ((table[dataset] ??= {})[dirname(path)] ??= {})[basename(path)] = digest;
  }
}
writeFileSync(new URL("../src/checksums.json", import.meta.url), `${JSON.stringify(table, null, 2)}\n`);
