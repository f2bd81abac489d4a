import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

export default {
  // With a relative base, the built page works from any folder of any static server.
  base: "./",
  worker: { format: "es" },
  build: { modulePreload: false },
  resolve: {
    alias: [
      { find: "@coref/english", replacement: `${packages}/english/src/browser.ts` },
      { find: /^@coref\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
};
