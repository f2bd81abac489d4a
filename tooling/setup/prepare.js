// npm runs this when it installs from a git URL. pnpm runs it too, as part of the very set-up that this would start.
import { build } from "./ready.js";

if (!process.env.COREF_SETUP && !process.env.npm_execpath?.includes("pnpm")) build({ everything: false });
