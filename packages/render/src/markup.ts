import type { Candidate, Explanation, Phrase, Resolved } from "@coref/core";
import { forHtml } from "./escape.js";
import { paint } from "./nesting.js";
import { scoresText, weightText } from "./terminal.js";

/** A link on which the response and a key disagree. */
export interface ShownError {
  readonly error: "missed" | "wrong";
  readonly antecedent: Phrase;
  readonly anaphor: Phrase & { readonly before: string; readonly after: string };
}

const HUES = 8;

/** The marked text and the list of chains. Every mention shows its chain's number, so nothing rests on colour. */
export function chainsMarkup(resolved: Resolved, errors?: readonly ShownError[]): string {
  const flagged = new Map(errors?.map(({ error, anaphor }) => [`${anaphor.start}-${anaphor.end}`, error]));
  const text = paint(resolved, {
    text: forHtml,
    open({ chain, mention: { start, end } }) {
      const classes = `mention hue${chain.id % HUES} ${flagged.get(`${start}-${end}`) ?? ""}`.trim();
      return `<span class="${classes}" role="button" tabindex="0" data-chain="${chain.id}" data-span="${start}-${end}" title="${forHtml(chain.name)}">`;
    },
    close: () => "</span>",
  });
  const chains = resolved.chains.map(
    ({ id, name, mentions }) =>
      `<li><button type="button" class="hue${id % HUES}" data-chain="${id}">${forHtml(name)} <small>×${mentions.length}</small></button></li>`,
  );
  return `<div class="view"><div class="text">${text}</div><aside>
<div class="why" aria-live="polite">${chains.length ? "<p>Choose a phrase to see why it is linked.</p>" : ""}</div>
<h2>Chains</h2>${chains.length ? `<ul class="chains">${chains.join("")}</ul>` : "<p>No chains.</p>"}</aside></div>${errors ? errorsMarkup(errors) : ""}`;
}

function errorsMarkup(errors: readonly ShownError[]): string {
  const rows = errors.map(
    ({ error, antecedent, anaphor: { before, text, after } }) =>
      `<tr><td>${error}</td><td>…${forHtml(before)}<b>${forHtml(text)}</b>${forHtml(after)}…</td><td>${forHtml(antecedent.text)}</td></tr>`,
  );
  return `<h2>Errors against the key: ${errors.length}</h2><p>In the text, ✗ marks a wrong link and ? a missed one.</p>
<table class="errors"><tr><th>Link</th><th>Mention</th><th>Antecedent</th></tr>${rows.join("")}</table>`;
}

export function explanationMarkup({ mention, confidence, chosen, runnersUp }: Explanation): string {
  const name = ({ antecedent }: Candidate): string => (antecedent ? `“${forHtml(antecedent.text)}”` : "no antecedent");
  const scores = (candidate: Candidate): string => `<small>${forHtml(scoresText(candidate))}</small>`;
  const features = chosen.features.map(
    ({ feature, weight }) => `<tr><td>${weightText(weight)}</td><td>${forHtml(feature)}</td></tr>`,
  );
  const others = runnersUp.map((candidate) => `<li>${name(candidate)} ${scores(candidate)}</li>`);
  return `<h2>“${forHtml(mention.text)}” → ${name(chosen)}</h2>
<p>${chosen.antecedent ? `Confidence ${confidence.toFixed(2)}` : "It begins its chain."} ${scores(chosen)}</p>
<table>${features.join("")}</table>${others.length ? `<h3>Runners-up</h3><ul>${others.join("")}</ul>` : ""}`;
}
