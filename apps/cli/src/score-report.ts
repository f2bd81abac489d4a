import { createRandom } from "@coref/core";
import { type Compared, type ErrorInContext, errorsOf } from "@coref/evaluation";
import { bootstrap, type Match, METRICS, pairedTest, summarise } from "@coref/metrics";
import { jsonLine, oneLine, textTable } from "@coref/render";

export interface ScoringFlags {
  readonly json?: boolean;
  readonly match: Match;
  readonly singletons?: boolean;
  readonly perDocument?: boolean;
  readonly confidence?: boolean;
  readonly errors?: boolean;
  readonly seed: number;
}

const LABELS = {
  mentions: "Mentions",
  muc: "MUC",
  bcub: "B³",
  ceafm: "CEAF-m",
  ceafe: "CEAF-e",
  ngCeaf: "CEAF (Ng)",
  blanc: "BLANC",
  lea: "LEA",
  conll: "CoNLL",
};

export const percent = (fraction: number): string => (100 * fraction).toFixed(2);

function errorList(errors: readonly ErrorInContext[]): string {
  const groups = new Map<string, ErrorInContext[]>();
  for (const one of errors) {
    const title = `${one.error} links to a ${one.anaphor.kind} from a ${one.antecedent.kind}`;
    if (!groups.get(title)?.push(one)) groups.set(title, [one]);
  }
  const shown = ({ before, text, after, unmatched }: ErrorInContext["anaphor"]): string =>
    `${before}[${text}]${unmatched ? "*" : ""}${after}`;
  const sections = [...groups]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([title, group]) =>
      [
        `${title}: ${group.length}`,
        ...group.map((one) => `  ${oneLine(`${one.document}: …${shown(one.anaphor)}… ← …${shown(one.antecedent)}…`)}`),
      ].join("\n"),
    );
  return `${errors.length} errors. * marks a mention that the other side lacks.\n\n${sections.map((section) => `${section}\n`).join("\n")}`;
}

/** The scores as a table or as JSON, with whatever the flags add. `against` is a second response to the same key. */
export function scoreReport(
  compared: readonly Compared[],
  flags: ScoringFlags,
  setting: string,
  against?: readonly Compared[],
): string {
  const tallies = compared.map(({ tally }) => tally);
  const scores = summarise(tallies);
  const random = createRandom(flags.seed);
  const intervals = flags.confidence || against ? bootstrap(tallies, { random }) : undefined;
  const comparison =
    against &&
    pairedTest(
      tallies,
      against.map(({ tally }) => tally),
      { random },
    );
  const documents = flags.perDocument
    ? compared.map(({ doc, tally }) => ({ id: doc.id, ...summarise([tally]) }))
    : undefined;
  const errors = flags.errors ? compared.flatMap(errorsOf) : undefined;
  const { match, singletons = false } = flags;
  if (flags.json) return jsonLine({ ...scores, match, singletons, intervals, comparison, documents, errors });

  const extras = (name: keyof typeof LABELS): string[] => {
    if (name === "mentions" || name === "ngCeaf") return [];
    const [interval, test] = [intervals?.[name], comparison?.[name]];
    return [
      ...(interval ? [`${percent(interval.low)}–${percent(interval.high)}`] : []),
      ...(test ? [percent(test.difference), test.p.toFixed(3)] : []),
    ];
  };
  const rows = (["mentions", ...METRICS, "ngCeaf"] as const).map((name) => {
    const { recall, precision, f1 } = scores[name];
    return [LABELS[name], ...[recall, precision, f1].map(percent), ...extras(name)];
  });
  const head = [
    "",
    "Recall",
    "Precision",
    "F1",
    ...(intervals ? ["95% interval"] : []),
    ...(comparison ? ["Less the other", "p"] : []),
  ];
  const each = documents?.map(({ id, muc, bcub, ceafe, conll }) => [
    id,
    ...[muc.f1, bcub.f1, ceafe.f1, conll].map(percent),
  ]);
  return [
    ...(errors ? [errorList(errors)] : []),
    ...(each ? [textTable([["", "MUC", "B³", "CEAF-e", "CoNLL"], ...each])] : []),
    `${compared.length} document${compared.length === 1 ? "" : "s"}, ${match} match, ${setting}\n`,
    textTable([head, ...rows, [LABELS.conll, "", "", percent(scores.conll), ...extras("conll")]]),
  ].join("\n");
}
