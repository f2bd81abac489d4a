import { library } from "../../tooling/config/tsup.js";

export default {
  ...library,
  entry: ["src/index.ts", "src/browser.ts"],
  dts: { entry: "src/index.ts" },
  shims: true,
  splitting: false,
};
