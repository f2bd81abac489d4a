import type { Command } from "commander";
import {
  choice,
  fraction,
  integer,
  withInputFlags,
  withOutputFlag,
  withReportFlags,
  withSystemFlags,
} from "../flags.js";

function textCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("[inputs...]", 'files or folders, or "-" for standard input')
    .option("--text <text>", "the text itself, in place of a file")
    .option("--gold-mentions", "take the mentions from the input's chains");
  return withOutputFlag(withSystemFlags(withInputFlags(command)));
}

export function declareTextCommands(program: Command): void {
  withReportFlags(textCommand(program, "resolve", "find the chains in some text"))
    .addOption(
      choice(
        "--to <format>",
        "the output's format",
        ["pretty", "json", "jsonlines", "conll", "conllu", "html"],
        "pretty",
      ),
    )
    .option("--key <file>", "with --to html: show the errors against these gold chains")
    .action(async (inputs, flags) => (await import("../actions/resolve.js")).resolve(inputs, flags));

  textCommand(program, "rewrite", "replace pronouns by what they stand for")
    .addOption(choice("--to <format>", "json adds the edits", ["pretty", "text", "json"], "pretty"))
    .option("--min-confidence <number>", "make no replacement that is less sure, from 0 to 1", fraction)
    .option("--noun-phrases", "also replace definite noun phrases where the chain has a name")
    .option("--annotate", 'write "she [Ada]" in place of "Ada"')
    .option(
      "--chunks <offsets>",
      "where the text will be cut, such as 500,1000: replace only what its own chunk does not name",
      (value) => value.split(",").map(integer(0)),
    )
    .action(async (inputs, flags) => (await import("../actions/rewrite.js")).rewrite(inputs, flags));

  textCommand(program, "explain", "show why each link was made, and the runners-up")
    .addOption(choice("--to <format>", "the output's format", ["pretty", "json"], "pretty"))
    .option("--at <offset>", "explain only the mentions around this UTF-16 offset, linked or not", integer(0))
    .action(async (inputs, flags) => (await import("../actions/explain.js")).explain(inputs, flags));
}
