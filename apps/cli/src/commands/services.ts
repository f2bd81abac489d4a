import type { Command } from "commander";
import { integer, maxSizeFlag, withInputFlags, withModelFlags, withReportFlags, withSystemFlags } from "../flags.js";

function withJobsFlag(command: Command): Command {
  return command.option("--jobs <number>", "how many threads (default: one for each core)", integer(1, 256));
}

export function declareServiceCommands(program: Command): void {
  withJobsFlag(
    withReportFlags(
      withSystemFlags(
        withInputFlags(program.command("batch").description("resolve many documents; run it again to resume")),
      ),
    ),
  )
    .argument("<inputs...>", "files or folders")
    .requiredOption("-o, --output <file>", "one line of JSON for each document, in the order of the input")
    .option("--queue <url>", "hand the work to `coref worker` processes through Redis")
    .action(async (inputs, flags) => (await import("../actions/batch.js")).batch(inputs, flags));

  withJobsFlag(withModelFlags(program.command("worker").description("do one machine's share of a batch")))
    .requiredOption("--queue <url>", "such as redis://127.0.0.1:6379")
    .action(async (flags) => (await import("../actions/batch.js")).worker(flags));

  withJobsFlag(withModelFlags(program.command("serve").description("serve the HTTP API and the demo page")))
    .option("--port <number>", "0 picks a free one", integer(0, 65_535), 8080)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addOption(maxSizeFlag())
    .option("--max-queue <number>", "how many requests may wait for a thread", integer(0), 64)
    .action(async (flags) => (await import("../actions/serve.js")).serve(flags));
}
