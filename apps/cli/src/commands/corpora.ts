import type { Command } from "commander";
import { choice, integer, withInputFlags, withOutputFlag, withSystemFlags } from "../flags.js";

function withScoringFlags(command: Command): Command {
  return withOutputFlag(command)
    .option("--json", "print the scores as JSON, in fractions")
    .addOption(choice("--match <how>", "when two mentions are the same", ["exact", "partial", "head"], "exact"))
    .option("--per-document", "also score each document")
    .option("--confidence", "add 95% bootstrap intervals over documents")
    .option("--errors", "list the missed and the wrong links, in context");
}

export function declareCorpusCommands(program: Command): void {
  withScoringFlags(program.command("score").description("score a response against a key"))
    .argument("<key>", "a file or folder of gold chains")
    .argument("<response>", "a file or folder of predicted chains")
    .option("--no-singletons", "drop chains of one mention from both sides")
    .option("--against <response>", "test whether a second response differs from the first")
    .option("--seed <number>", "for the resampling", integer(0), 1)
    .action(async (key, response, flags) => (await import("../actions/score.js")).score(key, response, flags));

  withOutputFlag(withInputFlags(program.command("convert").description("convert a corpus between formats")))
    .argument("<inputs...>", 'files or folders, or "-" for standard input')
    .addOption(
      choice("--to <format>", "the output's format", [
        "json",
        "jsonlines",
        "conll",
        "conllu",
        "text",
        "html",
      ]).makeOptionMandatory(),
    )
    .action(async (inputs, flags) => (await import("../actions/convert.js")).convert(inputs, flags));

  withSystemFlags(withInputFlags(program.command("train").description("train a model, keeping the parser of --model")))
    .argument("<inputs...>", "files or folders, or ontogum, gum or litbank; em and haghighi-klein take plain text")
    .option("-o, --output <file>", "where to save the model (default: model.coref, unless that exists)")
    .option("--labelled <file>", "for em and haghighi-klein: the one labelled document")
    .action(async (inputs, flags) => (await import("../actions/train.js")).trainModel(inputs, flags));

  withScoringFlags(
    withSystemFlags(withInputFlags(program.command("evaluate").description("measure a system on labelled documents"))),
  )
    .argument("<inputs...>", "files or folders, or ontogum, gum, litbank, gap or winobias")
    .addOption(choice("--split <name>", "of a named corpus", ["train", "dev", "test"], "dev"))
    .option("--raw", "give the system the text alone, without the corpus's words, trees or speakers")
    .option("--gold-mentions", "give the system the mentions")
    .option("--singletons", "count chains of one mention")
    .action(async (inputs, flags) => (await import("../actions/evaluate.js")).evaluate(inputs, flags));

  const data = program.command("data").description("get the open corpora; COREF_DATA names their folder");
  data
    .command("list")
    .description("show the corpora and their licences")
    .action(async () => (await import("../actions/data.js")).list());
  data
    .command("fetch")
    .description("download and verify corpora; run it again to resume")
    .argument("<names...>", "gum, ewt, litbank, gap, winobias or all")
    .option("--mirror <url>", "a server laid out as OWNER/REPOSITORY/COMMIT/PATH, in place of GitHub")
    .action(async (names, flags) => (await import("../actions/data.js")).fetchData(names, flags));
}
