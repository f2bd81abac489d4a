import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

/** The worker's bundle neither imports nor exports, so tools that check the published package take it for CommonJS. */
const markAsModule = {
  name: "mark-as-module",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) if (file.type === "chunk") file.code += "\nexport {};\n";
  },
};

export default {
  // With a relative base, the built page works from any folder of any static server.
  base: "./",
  worker: { format: "es", plugins: () => [markAsModule] },
  build: { modulePreload: false },
  resolve: {
    alias: [
      { find: "@coref/english", replacement: `${packages}/english/src/browser.ts` },
      { find: /^@coref\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
};
