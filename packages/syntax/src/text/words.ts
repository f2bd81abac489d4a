import type { Span } from "@coref/core";
import { BEFORE_NUMBER, FUSED, LEADING, PREFIXES, TRAILING } from "./abbreviations.js";

export interface Piece extends Span {
  readonly literal?: boolean;
}

// Every repetition is bounded, so that no input makes a pattern rescan the text.
const sticky = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "uy");

const SPACE = /[\s\u200B\u2060\p{Cc}]+/uy;
const COMMON = /[A-Za-z]{1,40}(?=[\s,]|$)/y;
const WORD =
  /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00AD]{0,99}(?:(?:[_&]|(?<=\d)[.,:/](?=\d)|['’ʼ](?=\p{L}))[\p{L}\p{M}\p{N}]{1,40}){0,8}/uy;
const LITERAL = sticky(
  /(?:https?:\/\/|www\.)[^\s<>"“”()[\]]{0,400}[^\s<>"“”()[\].,;:!?'’*_]/u,
  /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/u,
  /`(?<!``)[^`\s][^`\n]{0,200}`(?![`\p{L}])/u,
);
const DOTTED = sticky(
  /(?:\p{L}\.){2,6}(?!\p{L})/u,
  /\p{Lu}(?:\.\p{Lu}){1,5}(?![\p{L}.])/u,
  /Ph\.D\.?/u,
  /[\p{L}\d-]{2,40}(?:\.[\p{L}\d-]{2,40}){0,3}\.(?:com|org|net|edu|gov|io|js|ts|py|md|txt|pdf|html|json)(?![\p{L}\d])/u,
);
const MARKUP = sticky(
  /\]\([^\s()]{1,400}(?:\s+"[^"\n]{0,200}")?\)/u,
  /!?\[(?=[^[\]]{0,200}\]\()/u,
  /<\/?(?:[abipu]|em|strong|br|span|div|code|su[bp]|h[1-6]|li|[uo]l|img)(?:\s+\w+=[^<>]{0,300})?\s?\/?>/u,
  /(?:\*{1,3}|_{1,3}|~~)(?=[^\s*_])/u,
  /(?<=[^\s*_])(?:\*{1,3}|_{1,3}|~~)/u,
);
const SYMBOL = sticky(
  /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D\p{Extended_Pictographic}){0,12}/u,
  /\p{Regional_Indicator}{2}/u,
  /(?<!\S)[:;]-?[()DP](?![\p{L}\d])/u,
  /(?<![\p{L}\d])['’](?:\d\ds?|em|til|cause|s|re|ve|ll|d|m)(?![\p{L}\d'’])/u,
  /(?<!\S)[@#]\p{L}\w{0,40}/u,
  /(?<!\S)\.\d{1,9}/u,
  /\.{2,20}|[!?]{2,20}|-{2,40}|={2,40}|\*{2,40}|_{2,40}|``|''/u,
  /[^]\p{M}{0,8}/u,
);
const CLITIC = /(?<=.)(?:n['’ʼ]t|['’ʼ](?:s|m|d|re|ve|ll))$/i;
const UNIT = /^([\d.,:]+)(?:[ap]m|[kcm]?m|[km]?g|ml|lbs?|oz|ft|mph|[kmg]b|k)$/i;

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The words in a part of the text, split as the English treebanks split them. Markdown's markup is no word. */
export function wordsOf(whole: string, block: Span): Piece[] {
  const text = whole.slice(block.start, block.end);
  const pieces: Piece[] = [];
  const add = (start: number, end: number, literal = false): number => {
    pieces.push({ start: block.start + start, end: block.start + end, literal });
    return end;
  };
  const addWord = (start: number, end: number): number => {
    const word = text.slice(start, end);
    const cut = FUSED.get(word.toLowerCase()) ?? CLITIC.exec(word)?.index ?? UNIT.exec(word)?.[1]?.length;
    return cut ? add(addWord(start, start + cut), end) : add(start, end);
  };
  for (let at = endOf(SPACE, text, 0); at < text.length; at = endOf(SPACE, text, at) || at) {
    let end: number;
    if ((end = endOf(COMMON, text, at))) at = addWord(at, end);
    else if ((end = endOf(LITERAL, text, at))) at = add(at, end, true);
    else if ((end = endOf(DOTTED, text, at))) at = add(at, end);
    else if ((end = endOf(WORD, text, at))) at = addWord(at, extended(text, at, end));
    else at = endOf(MARKUP, text, at) || add(at, endOf(SYMBOL, text, at));
  }
  return pieces;
}

/** A word's end, past the rest of it if it is a prefix, or past its full stop if it is an abbreviation. */
function extended(text: string, start: number, end: number): number {
  const word = text.slice(start, end);
  const lower = word.toLowerCase();
  if (text[end] === "-") {
    const after = text[end + 1] ?? " ";
    // Transcripts end a broken-off word with a hyphen.
    if (/\s/.test(after)) return end + 1;
    return (PREFIXES.has(lower) && text[start - 1] !== "-" && endOf(WORD, text, end + 1)) || end;
  }
  if (text[end] !== "." || text[end + 1] === ".") return end;
  const next = text[endOf(SPACE, text, end + 1) || end + 1] ?? "";
  const isInitial = /^\p{Lu}$/u.test(word) && word !== "I" && next !== "";
  const isShort = LEADING.has(lower) || TRAILING.has(lower) || (BEFORE_NUMBER.has(lower) && /\d/.test(next));
  const numbersItem = start === 0 && /^\d{1,2}(\.\d{1,2})*$/.test(word) && next !== "";
  return isInitial || isShort || numbersItem ? end + 1 : end;
}
