import { addTallies, type Counts, summarise, type Tally } from "@coref/metrics";

export const REFERENCE_METRICS = ["muc", "bcub", "ceafm", "ceafe", "blanc"] as const;
export type ReferenceMetric = (typeof REFERENCE_METRICS)[number];

const RULE = "-".repeat(74);

/** As Perl prints a number. */
const plain = (value: number): string => `${Number(value.toPrecision(15))}`;
const percent = (fraction: number): string => `${Math.trunc(fraction * 10_000) / 100}%`;

function line(label: string, counts: Counts, f1?: number): string {
  const { recallNumerator, recallDenominator, precisionNumerator, precisionDenominator } = counts;
  const recall = recallDenominator ? recallNumerator / recallDenominator : 0;
  const precision = precisionDenominator ? precisionNumerator / precisionDenominator : 0;
  return [
    `${label}: Recall: (${plain(recallNumerator)} / ${plain(recallDenominator)}) ${percent(recall)}`,
    `Precision: (${plain(precisionNumerator)} / ${plain(precisionDenominator)}) ${percent(precision)}`,
    `F1: ${percent(f1 ?? (recall + precision ? (2 * precision * recall) / (precision + recall) : 0))}\n${RULE}\n`,
  ].join("\t");
}

/** One metric's totals as the reference scorer, version 8.01, lays them out. It cuts percentages and does not round. */
export function referenceTotals(metric: ReferenceMetric, tallies: readonly Tally[]): string {
  const total = addTallies(tallies);
  const head = `\n====== TOTALS =======\n${line("Identification of Mentions", total.mentions)}`;
  if (metric !== "blanc") return head + line("Coreference", total[metric]);
  const { recall, precision, f1 } = summarise([total]).blanc;
  const mean = {
    recallNumerator: recall,
    recallDenominator: 1,
    precisionNumerator: precision,
    precisionDenominator: 1,
  };
  return [
    `${head}\nCoreference:\n`,
    line("Coreference links", total.coreferenceLinks),
    line("Non-coreference links", total.nonCoreferenceLinks),
    line("BLANC", mean, f1),
  ].join("");
}
