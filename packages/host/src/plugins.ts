import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CorefError, type PairwisePlugin } from "@coref/core";
import { isPlugin } from "@coref/pipeline";

/** A file, a package's folder, or the name of a package that is installed where the user is. */
async function locate(specifier: string): Promise<string> {
  const { resolve: resolveImport } = await import("import-meta-resolve");
  const from = (folder: string): string => pathToFileURL(join(folder, "index.js")).href;
  const manifest = resolve(specifier, "package.json");
  if (!existsSync(manifest))
    return existsSync(specifier)
      ? pathToFileURL(resolve(specifier)).href
      : resolveImport(specifier, from(process.cwd()));
  const {
    name,
    exports,
    main = "index.js",
  } = JSON.parse(await readFile(manifest, "utf8")) as { name: string; exports?: unknown; main?: string };
  return exports ? resolveImport(name, from(resolve(specifier))) : pathToFileURL(resolve(specifier, main)).href;
}

/** Every `PairwisePlugin` that these modules export. */
export async function loadPlugins(specifiers: readonly string[] = []): Promise<PairwisePlugin[]> {
  const plugins = new Set<PairwisePlugin>();
  for (const specifier of specifiers) {
    let exported: Record<string, unknown>;
    try {
      exported = (await import(await locate(specifier))) as Record<string, unknown>;
    } catch (error) {
      const cause = String((error as Error).message).split("\n")[0];
      throw new CorefError(
        "bad-plugin",
        `the plug-in "${specifier}" cannot be loaded (${cause})`,
        "check its path or name, and that it is built",
      );
    }
    // A CommonJS module's exports may all lie under `default`.
    const found = [...Object.values(exported), ...Object.values(exported.default ?? {})].filter(isPlugin);
    if (found.length === 0)
      throw new CorefError(
        "bad-plugin",
        `"${specifier}" exports no plug-in`,
        "export an object with id, version, train and load",
      );
    for (const plugin of found) plugins.add(plugin);
  }
  return [...plugins];
}
