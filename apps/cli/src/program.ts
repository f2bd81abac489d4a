import { Command } from "commander";
import { version } from "../package.json";
import { declareCorpusCommands } from "./commands/corpora.js";
import { declareServiceCommands } from "./commands/services.js";
import { declareTextCommands } from "./commands/text.js";

/** Commands only declare their flags, and import their work from ./actions when they run, so that start-up is short. */
export function createProgram(): Command {
  const program = new Command("coref")
    .description("Find which phrases in English text refer to the same thing.")
    .version(version)
    .showHelpAfterError("(add --help for usage)")
    .exitOverride();
  declareTextCommands(program);
  declareCorpusCommands(program);
  declareServiceCommands(program);
  return program;
}
