// `npm start -- FILE` resolves a file, and `npm start -- COMMAND …` runs any other command.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { build, root } from "./ready.js";

const COMMANDS =
  /^(resolve|rewrite|explain|score|convert|train|evaluate|data|batch|worker|serve|help|-h|--help|-V|--version)$/;

build({ everything: false });
// npm moves to the checkout, but the user's paths start from where they are.
process.chdir(process.env.INIT_CWD ?? process.cwd());
const args = process.argv.slice(2);
const isCommand = COMMANDS.test(args[0] ?? "") && !(existsSync(args[0]) && statSync(args[0]).isFile());
const isValue = (at) =>
  /^(-o|--(to|from|output|system|model|plugin|offsets|seed|max-size|key))$/.test(args[at - 1] ?? "");
const hasInput = args.some(
  (arg, at) => arg === "-" || arg.startsWith("--text") || !(arg.startsWith("-") || isValue(at)),
);
if (!isCommand) process.argv.splice(2, 0, "resolve", ...(hasInput ? [] : [join(root, "examples/ada.txt")]));
await import("../../apps/cli/dist/coref.js");
