import type { Candidate, Chain, Explanation, Resolved } from "@coref/core";
import { forTerminal, oneLine } from "./escape.js";
import { paint } from "./nesting.js";

const COLOURS = [36, 33, 35, 32, 34, 31];
const MOST_FORMS = 12;

/** A chain's distinct wordings in order, with their counts. */
function forms({ mentions }: Chain): string {
  const counts = new Map<string, number>();
  for (const { text } of mentions) counts.set(oneLine(text), (counts.get(oneLine(text)) ?? 0) + 1);
  const shown = [...counts].slice(0, MOST_FORMS).map(([text, count]) => (count > 1 ? `${text} ×${count}` : text));
  return shown.join(" · ") + (counts.size > MOST_FORMS ? ` · and ${counts.size - MOST_FORMS} more` : "");
}

/** The text with each mention in brackets and numbered, then the chains. */
export function prettyChains(resolved: Resolved, { colour = false } = {}): string {
  const tint = ({ id }: Chain, text: string): string =>
    colour ? `\u001b[${COLOURS[id % COLOURS.length]}m${text}\u001b[0m` : text;
  const text = paint(resolved, {
    text: forTerminal,
    open: ({ chain }) => tint(chain, "["),
    close: ({ chain }) => tint(chain, `]${chain.id}`),
  });
  const width = `${resolved.chains.length - 1}`.length;
  const list = resolved.chains.map(
    (chain) => `${tint(chain, `${`${chain.id}`.padStart(width)}  ${oneLine(chain.name)}`)}: ${forms(chain)}`,
  );
  return `${[text.trimEnd(), list.join("\n") || "No chains."].filter(Boolean).join("\n\n")}\n`;
}

export function scoresText({ scores }: Candidate): string {
  return Object.entries(scores)
    .map(([id, score]) => `${id} ${score.toFixed(2)}`)
    .join(", ");
}

export function weightText(weight: number): string {
  return weight === 0 ? "" : `${weight > 0 ? "+" : "−"}${Math.abs(weight).toFixed(2)}`;
}

export function prettyExplanation({ mention, confidence, chosen, runnersUp }: Explanation): string {
  const name = ({ antecedent }: Candidate): string =>
    antecedent ? `"${oneLine(antecedent.text)}" (at ${antecedent.start})` : "no antecedent";
  return [
    `"${oneLine(mention.text)}" (at ${mention.start}) → ${name(chosen)}${chosen.antecedent ? `, confidence ${confidence.toFixed(2)}` : ""}`,
    ...(scoresText(chosen) ? [`  scores: ${scoresText(chosen)}`] : []),
    ...chosen.features.map(({ feature, weight }) => `    ${weightText(weight).padStart(5)}  ${oneLine(feature)}`),
    ...runnersUp.map((candidate) => `  runner-up: ${name(candidate)}: ${scoresText(candidate)}`),
    "",
  ].join("\n");
}

/** Columns padded to one width: the first on the left and the others on the right. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[0] ?? 0);
  return cells.map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join("");
}
