import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Tests import packages from source, so an edit needs no build.
  resolve: {
    alias: [
      { find: "@coref/testing", replacement: here("tooling/testing/src/index.ts") },
      { find: /^@coref\/([\w-]+)$/, replacement: `${here("packages")}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["**/test/**/*.test.{ts,js}"],
    exclude: ["**/node_modules/**", "**/template/**", "**/.cache/**"],
    setupFiles: [here("tooling/testing/src/seed.ts")],
    // Only a guard against hangs: benchmarks measure speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
