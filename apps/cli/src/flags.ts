import { OFFSET_UNITS, type OffsetUnit } from "@coref/core";
import type { Format } from "@coref/corpus";
import { type Command, InvalidArgumentError, Option } from "commander";

export function integer(least: number, most = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && +value >= least && +value <= most) return +value;
    throw new InvalidArgumentError(
      `Give a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ""}.`,
    );
  };
}

export function fraction(value: string): number {
  if (value.trim() !== "" && +value >= 0 && +value <= 1) return +value;
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

export function size(value: string): number {
  const [, digits, unit = ""] = /^(\d+(?:\.\d+)?) ?([kmg]?)i?b?$/i.exec(value) ?? [];
  const bytes = Math.round(Number(digits) * 1024 ** ["", "k", "m", "g"].indexOf(unit.toLowerCase()));
  if (bytes > 0) return bytes;
  throw new InvalidArgumentError("Give a size such as 500000, 200KB or 20MB.");
}

export function choice(flags: string, description: string, choices: readonly string[], preset?: string): Option {
  return new Option(flags, description).choices(choices).default(preset);
}

export interface InputFlags {
  readonly from?: Format;
  readonly maxSize: number;
  readonly text?: string;
}

export function maxSizeFlag(): Option {
  return new Option("--max-size <size>", "the largest document").argParser(size).default(10 * 1024 ** 2, "10MB");
}

export function withInputFlags(command: Command): Command {
  return command
    .addOption(
      choice("--from <format>", "the input's format (default: told from its content)", [
        "text",
        "json",
        "jsonlines",
        "conll",
        "conllu",
      ]),
    )
    .addOption(maxSizeFlag());
}

export interface ModelFlags {
  readonly model?: string;
  readonly plugin?: readonly string[];
}

export function withModelFlags(command: Command): Command {
  return command
    .option("--model <file>", "a model that `coref train` wrote (default: the bundled one)")
    .option(
      "--plugin <module>",
      "a pairwise plug-in, by path or package name; may be repeated",
      (value, earlier: string[] = []) => [...earlier, value],
    );
}

export interface SystemFlags extends ModelFlags {
  readonly system?: string;
  readonly seed: number;
}

export function withSystemFlags(command: Command): Command {
  const systems =
    "entity-centric, ranking, classification, heuristic, em, haghighi-klein, c45, clark-manning, softmax, neural or a plug-in's id";
  return withModelFlags(command)
    .option("--system <name>", `${systems} (default: the model's most accurate)`)
    .option("--seed <number>", "for whatever is random", integer(0), 1);
}

export interface ReportFlags {
  readonly singletons?: boolean;
  readonly offsets: OffsetUnit;
}

export function withReportFlags(command: Command): Command {
  return command
    .option("--singletons", "also list the mentions that are linked to nothing")
    .addOption(choice("--offsets <unit>", "what offsets in JSON count", OFFSET_UNITS, "utf16"));
}

export interface OutputFlags {
  readonly output?: string;
}

export function withOutputFlag(command: Command): Command {
  return command.option("-o, --output <file>", "write here, whole or not at all (default: standard output)");
}
