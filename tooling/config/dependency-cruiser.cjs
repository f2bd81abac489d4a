/** A package may import only from the layers below its own. */
const LAYERS = [
  "core|metrics|kernels",
  "corpus|syntax|mentions|features|rewrite|render",
  "files|evaluation|pairwise|entity-agent|haghighi-klein|pairwise-conformance",
  "datasets|em|pairwise-(?!conformance)[^/]+",
  "pipeline",
  "english",
  "host",
  "batch|server",
];

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    { name: "packages-stand-alone", severity: "error", from: { path: "^packages/" }, to: { path: "^(apps|tooling)/" } },
    ...LAYERS.map((layer, level) => ({
      name: `layer-${level}`,
      severity: "error",
      from: { path: `^packages/(${layer})/` },
      to: { path: `^packages/(${LAYERS.slice(level).join("|")})/`, pathNot: "^packages/$1/" },
    })),
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: {
        path: "^packages/",
        pathNot: "^packages/(files|datasets|host|batch|server)/|^packages/english/src/index.ts",
      },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    exclude: "/(\\.cache|dist|test|scripts|template|assets|peers)/|\\.config\\.js$|^tooling/setup/start",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
