import type { Span } from "@coref/core";

/** A paragraph, a heading, a list item, a table's row or a speaker's turn, in characters and without its marker. */
export interface Block extends Span {
  readonly speaker?: string;
  /** Where the speaker's label ends. */
  readonly labelEnd?: number;
}

interface Line extends Span {
  /** With each run of spaces as one, so that spacing changes nothing. */
  readonly text: string;
}

const FENCE = /^(```|~~~)/;
const RULE = /^(?=.*[-=*_])[-=*_ |:]{3,200}$/;
const QUOTE_MARKS = /\s*(?:>\s*){0,9}/y;
const MARKER = /(?:#{1,6}|[-*+•◦▪‣](?:\s+\[[ xX]\])?)\s+/y;
const NUMBERED = /^\(?\d{1,3}[.)] /;
const LABEL = /^(\p{L}[\p{L}\p{N}.'’-]{0,24}(?: [\p{Lu}\p{N}][\p{L}\p{N}.'’-]{0,24}){0,2}): \S/u;
const NOT_SPEAKERS =
  /^(note|tip|warning|step|example|figure|fig|table|source|date|subject|to|from|cc|re|title|author|update|chapter|part|day|error|ps|summary|usage|input|output)\b/i;
const ENDS_SENTENCE = /[.!?…]["'”’)\]*_]{0,4}$/;
const RUNS_ON = /(?:[,;(-]|\b(?:the|an?|of|and|or|to|in|on|at|by|for|with|from|that|as|is|was|Mrs?\.|Ms\.|Dr\.))$/;

/** Runs of lines between blank lines and rules. Fenced code is left out. */
function* stanzas(text: string): Generator<Line[]> {
  const all = Array.from(text.matchAll(/([^\r\n\u2028\u2029\f]*)(?:\r\n|[^]|$)/g), ({ index, 1: raw = "" }): Line => {
    QUOTE_MARKS.lastIndex = 0;
    const indent = QUOTE_MARKS.exec(raw)?.[0].length ?? 0;
    return { start: index + indent, end: index + raw.length, text: raw.slice(indent).replace(/\s+/g, " ").trim() };
  });
  const isFence = (line: Line): boolean => FENCE.test(line.text) && !/[^`]`/.test(line.text);
  // A fence that never closes hides nothing.
  let fences = all.filter(isFence).length & ~1;
  let lines: Line[] = [];
  for (const line of all) {
    const fence = fences > 0 && isFence(line);
    if (fence) fences--;
    if (fence || fences % 2 === 1 || line.text === "" || RULE.test(line.text)) {
      if (lines.length > 0) yield lines;
      lines = [];
    } else {
      lines.push(line);
    }
  }
  if (lines.length > 0) yield lines;
}

/** Whether a line break was the writer's own, and not the wrapping of a paragraph `width` wide. */
function isDeliberate(line: string, next: string, width: number): boolean {
  if (/^#{1,6} /.test(line) || next.startsWith("|")) return true;
  if (NUMBERED.test(next)) return NUMBERED.test(line) || /[:.]$/.test(line);
  if (/^\p{Ll}/u.test(next) || RUNS_ON.test(line.slice(-8))) return false;
  const nextWord = next.slice(0, 30).split(" ")[0] ?? "";
  return line.length + nextWord.length < 0.6 * width || (width > 140 && ENDS_SENTENCE.test(line.slice(-8)));
}

export function blocksOf(text: string): Block[] {
  const all = [...stanzas(text)];
  const speakerOf = speakers(all.flat());
  const blocks: Block[] = [];
  for (const lines of all) {
    const width = lines.reduce((most, line) => Math.max(most, line.text.length), 0);
    lines.forEach((line, index) => {
      MARKER.lastIndex = 0;
      const marker = MARKER.exec(text.slice(line.start, line.end))?.[0].length ?? 0;
      const speaker = speakerOf(line);
      const previous = lines[index - 1];
      const continued =
        previous && !marker && !speaker && !isDeliberate(previous.text, line.text, width) && blocks.pop();
      const label = speaker && { speaker, labelEnd: text.indexOf(":", line.start) + 1 };
      blocks.push(
        continued ? { ...continued, end: line.end } : { start: line.start + marker, end: line.end, ...label },
      );
    });
  }
  return blocks;
}

/** "Name: words" is a turn only in a transcript: two or more speakers, who speak again or take up most lines. */
function speakers(lines: readonly Line[]): (line: Line) => string | undefined {
  const labelOf = ({ text }: Line): string | undefined => (NOT_SPEAKERS.test(text) ? undefined : LABEL.exec(text)?.[1]);
  const labels = lines.flatMap((line) => labelOf(line) ?? []);
  const distinct = new Set(labels).size;
  const isTranscript =
    distinct >= 2 &&
    (labels.length >= 0.6 * lines.length || (labels.length >= 2 * distinct && labels.length >= 0.05 * lines.length));
  return isTranscript ? labelOf : () => undefined;
}
