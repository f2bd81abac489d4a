import type { Explanation, Resolved } from "@coref/core";
import { forHtml } from "./escape.js";
import { attachView } from "./interaction.js";
import { chainsMarkup, explanationMarkup, type ShownError } from "./markup.js";
import { VIEW_STYLE } from "./style.js";

/** A self-contained page is `PAGE_START`, a `pageSection` for each document, and `PAGE_END`. */
export const PAGE_START = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Coreference chains</title><style>${VIEW_STYLE}</style></head><body>
`;

export const PAGE_END = `<script>(${attachView.toString()})(document.body, (span, panel) => {
  const found = panel.closest("section").querySelector('template[data-for="' + span + '"]');
  panel.replaceChildren(found ? found.content.cloneNode(true) : "This page holds no explanation of this phrase.");
});</script></body></html>
`;

export interface SectionExtras {
  readonly explanations?: readonly Explanation[];
  readonly errors?: readonly ShownError[] | undefined;
}

export function pageSection(resolved: Resolved, { explanations = [], errors }: SectionExtras = {}): string {
  const templates = explanations.map(
    (one) => `<template data-for="${one.mention.start}-${one.mention.end}">${explanationMarkup(one)}</template>`,
  );
  return `<section><h1>${forHtml(resolved.id)}</h1>${chainsMarkup(resolved, errors)}${templates.join("")}</section>\n`;
}
