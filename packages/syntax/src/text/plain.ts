import type { Token } from "@coref/core";

const TREEBANK_ESCAPES = new Map(
  Object.entries({
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "``": '"',
    "''": '"',
    "`": "'",
  }),
);

/** A word without typography: straight quotes, no ligatures, no invisible characters and no treebank escapes. */
export function plainForm(word: string): string {
  if (/^[ -~]*$/.test(word)) return TREEBANK_ESCAPES.get(word) ?? word;
  const plain = word
    .replace(/[‘’‚‛′´ʼ]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[‐‑−]/g, "-")
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ");
  return plain || word;
}

/** The word that the network sees. It has met few emoji, URLs and pieces of code, so like ones stand in for them. */
export function networkForm({ text, literal }: Token): string {
  if (/^(https?:\/\/|www\.)/i.test(text)) return "http://example.com";
  if (literal && !text.includes("@")) return "Xyzzy";
  return /^(?![©®])\p{Extended_Pictographic}/u.test(text) ? ":)" : plainForm(text).slice(0, 40);
}
