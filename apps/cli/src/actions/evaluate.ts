import { loadGap, loadWinoBias, type Split } from "@coref/datasets";
import { type Analyse, evaluateDocument, evaluateGap, evaluateWinoBias } from "@coref/evaluation";
import { openPipeline } from "@coref/host";
import { jsonLine, textTable } from "@coref/render";
import type { AnalysisFlags } from "../analysis.js";
import { corpusDocuments, isNamed } from "../corpora.js";
import type { OutputFlags } from "../flags.js";
import { emit } from "../io.js";
import { usageError } from "../messages.js";
import { withProgress } from "../progress.js";
import { percent, scoreReport, type ScoringFlags } from "../score-report.js";

interface Flags extends AnalysisFlags, ScoringFlags, OutputFlags {
  readonly split: Split;
  readonly raw?: boolean;
}

function gap(analyse: Analyse, { split, json }: Flags): string {
  const scores = evaluateGap(analyse, loadGap(split === "train" ? "development" : "validation"));
  const { f1, masculine, feminine, bias } = scores;
  const rows = [
    ["GAP", "F1", "Masculine", "Feminine", "Feminine ÷ masculine"],
    ["raw text", ...[f1, masculine, feminine].map(percent), bias.toFixed(2)],
  ];
  return json ? jsonLine(scores) : textTable(rows);
}

function winoBias(analyse: Analyse, { json }: Flags): string {
  const types = ([1, 2] as const).map((type) => {
    const [pro, anti] = [
      evaluateWinoBias(analyse, loadWinoBias(type, "pro")),
      evaluateWinoBias(analyse, loadWinoBias(type, "anti")),
    ];
    return {
      type,
      pro: pro.accuracy,
      anti: anti.accuracy,
      difference: pro.accuracy - anti.accuracy,
      resolved: (pro.resolved + anti.resolved) / 2,
    };
  });
  const rows = types.map(({ type, pro, anti, difference, resolved }) => [
    `type ${type}`,
    ...[pro, anti, difference, resolved].map(percent),
  ]);
  return json ? jsonLine({ types }) : textTable([["WinoBias", "Pro", "Anti", "Difference", "Resolved"], ...rows]);
}

const SETTINGS = { given: "the corpus's words and trees", raw: "raw text", "gold-mentions": "gold mentions" };

export async function evaluate(inputs: readonly string[], flags: Flags): Promise<void> {
  const { system, seed, raw, goldMentions, singletons = false, match } = flags;
  const special = inputs.find((input) => isNamed(input, ["gap", "winobias"]));
  if (raw && goldMentions) throw usageError("--raw and --gold-mentions exclude each other", "give one of them");
  if (special && inputs.length > 1) throw usageError(`${special} has a measure of its own`, "evaluate it alone");
  if (special && flags.split === "test")
    throw usageError(`the test split of ${special} is not fetched`, "use --split dev");
  const pipeline = await openPipeline(flags);
  const analyse: Analyse = (doc, mentions) => pipeline.analyse(doc, { system, seed, mentions });
  if (special) return emit(flags, (special === "gap" ? gap : winoBias)(analyse, flags));

  const keys = await corpusDocuments(inputs, flags.split, flags, true);
  const setting = goldMentions
    ? "gold-mentions"
    : raw || keys.every(({ source }) => source?.format === "json")
      ? "raw"
      : "given";
  const compared = await withProgress((onProgress) =>
    keys.map(
      (key, index) => (
        onProgress("evaluating", index + 1, keys.length),
        evaluateDocument(analyse, key, setting, { singletons, match })
      ),
    ),
  );
  await emit(
    flags,
    scoreReport(
      compared,
      flags,
      `${singletons ? "with" : "no"} singletons, ${system ?? pipeline.systems[0]} from ${SETTINGS[setting]}`,
    ),
  );
}
