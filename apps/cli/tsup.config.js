import { cp, rm } from "node:fs/promises";

export default {
  // The threads' files lie beside the chunks that start them, as they do in their own packages.
  entry: {
    coref: "src/main.ts",
    "coref-scorer": "src/scorer.ts",
    "batch-thread": "../../packages/batch/src/batch-thread.ts",
    "server-thread": "../../packages/server/src/server-thread.ts",
  },
  format: ["esm"],
  target: "node20",
  clean: true,
  splitting: true,
  external: ["piscina", "bullmq", "ioredis"],
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  async onSuccess() {
    await rm("assets", { recursive: true, force: true });
    await cp("../../packages/english/assets", "assets", { recursive: true });
    await cp("../demo/dist", "assets/demo", { recursive: true, filter: (path) => !path.endsWith(".coref") });
  },
};
