import { CorefError, type Span } from "@coref/core";
import { append, assemble, type WordSentence } from "../assemble.js";
import { quote } from "../names.js";
import type { CorpusDocument, LineReader, ReaderContext } from "../types.js";

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

interface Part {
  readonly header: string;
  readonly line: number;
  readonly sentences: Row[][];
}

export const BEGIN = /^#\s*begin document\b/;
const END = /^#\s*end document\b/;
/** With fewer columns than CoNLL-2012 has, those after the word mean nothing fixed. */
const FULL_WIDTH = 12;

export function conllReader(context: ReaderContext): LineReader {
  let part: Part | undefined;
  const fail = (problem: string, hint: string, line: number): never => {
    throw new CorefError("bad-conll", problem, hint, { file: context.file, line });
  };
  const unfinished = (line: number): never =>
    fail(
      `the document begun on line ${part?.line} has no end`,
      'add "#end document", or check that the file is whole',
      line,
    );
  return {
    push(text, line) {
      if (BEGIN.test(text)) {
        if (part) unfinished(line);
        part = { header: text, line, sentences: [[]] };
      } else if (END.test(text)) {
        const done =
          part ?? fail("this ends a document that never began", 'add "#begin document (name); part 000"', line);
        part = undefined;
        return context.attempt(() => [toDocument(done, context)]);
      } else if (text.trim() === "") {
        if (part?.sentences.at(-1)?.length) part.sentences.push([]);
      } else if (!text.startsWith("#")) {
        const open =
          part ?? fail("this row lies outside any document", 'put "#begin document (name); part 000" before it', line);
        open.sentences
          .at(-1)
          ?.push({ cells: cellsOf(text, open.sentences.at(-1)?.[0] ?? open.sentences[0]?.[0]), line });
      }
      return [];
    },
    end: (line) => (part ? unfinished(line) : []),
  };
}

/** LitBank leaves the last cell blank, so a trailing tab counts unless it would make the row too wide. */
function cellsOf(text: string, model: Row | undefined): string[] {
  const tabbed = text.split("\t").map((cell) => cell.trim());
  if (tabbed.length < 3) return text.trim().split(/[ \t]+/);
  const isPadded = tabbed.at(-1) === "" && tabbed.length !== model?.cells.length && tabbed.length > 3;
  return isPadded && (model || isBrackets(tabbed.at(-2))) ? tabbed.slice(0, -1) : tabbed;
}

function isBrackets(cell = ""): boolean {
  return /^[()|\d]+$/.test(cell) && /\d/.test(cell);
}

/** `(name); part 003` is `name_3`, as in jsonlines. The first part is known by the name alone. */
export function idOf(header: string): string {
  const rest = header.replace(BEGIN, "").trim();
  const part = /;\s*part\s+(\d+)$/.exec(rest);
  const name = rest
    .slice(0, part?.index)
    .replace(/;$/, "")
    .replace(/^\((.*)\)$/s, "$1");
  return Number(part?.[1]) ? `${name}_${Number(part?.[1])}` : name;
}

function toDocument({ header, line, sentences }: Part, { file, chains }: ReaderContext): CorpusDocument {
  const full = sentences.filter((rows) => rows.length > 0);
  const narrowest = Math.min(FULL_WIDTH, full[0]?.[0]?.cells.length ?? 0);
  for (const rows of full) {
    // Predicates add columns sentence by sentence, and an editor may have trimmed LitBank's blank last cell.
    const widest = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
    const least = Math.max(2, narrowest, widest - 1);
    const short = rows.find(({ cells }) => cells.length < least || (cells.length < widest && cells.at(-1) !== "_"));
    if (short) {
      const problem = `this row has ${short.cells.length} columns where ${Math.max(widest, least)} are expected`;
      throw new CorefError("bad-conll", problem, 'fill each empty cell with "-"', { file, line: short.line });
    }
  }
  const rows = full.flat();
  return {
    doc: assemble(idOf(header), full.map(toSentence)),
    chains: chains ? chainsOf(rows, file) : [],
    at: { file, line },
    source: { format: "conll", header, rows: rows.map((row) => row.cells) },
  };
}

function filled(cell: string | undefined): string | undefined {
  return cell === "-" || cell === "_" || cell === "" ? undefined : cell;
}

function toSentence(rows: readonly Row[]): WordSentence {
  const column = (index: number): (string | undefined)[] =>
    rows.map(({ cells }) => (cells.length >= FULL_WIDTH ? filled(cells[index]) : undefined));
  const tags = column(4);
  const entities = new Array<string | undefined>(rows.length);
  for (const { label, start, end } of bracketed(column(10))) entities.fill(label, start, end);
  const phrases = bracketed(column(5));
  return {
    words: rows.map(({ cells }, index) => ({
      text: (cells[cells.length >= 5 ? 3 : cells.length - 2] || "_").replace(/^\/([.?-])$/, "$1"),
      tag: tags[index] ?? "",
      entity: entities[index],
    })),
    speaker: column(9)[0],
    nounPhrases: phrases.some(isNounPhrase) ? phrases.filter(isNounPhrase) : undefined,
  };
}

function isNounPhrase({ label }: { readonly label: string }): boolean {
  return /^(NP|NML)\b/.test(label);
}

/** The constituents in a column of bits such as `(S(NP*`, `*))` or `(PERSON)`. */
function bracketed(bits: readonly (string | undefined)[]): (Span & { readonly label: string })[] {
  const open: { label: string; start: number }[] = [];
  return bits.flatMap((bit = "", index) =>
    [...bit.matchAll(/\(([^()*]*)|\)/g)].flatMap(([, label]) => {
      if (label !== undefined) open.push({ label, start: index });
      const closed = label === undefined ? open.pop() : undefined;
      return closed ? [{ ...closed, end: index + 1 }] : [];
    }),
  );
}

/** Like the reference scorer, this takes a cell's one-word mentions, then its openings, then its closings. */
function chainsOf(rows: readonly Row[], file: string): Span[][] {
  const chains = new Map<string, Span[]>();
  const open = new Map<string, number[]>();
  const fail = (problem: string, hint: string, word: number): never => {
    throw new CorefError("bad-bracket", problem, hint, { file, line: rows[word]?.line });
  };
  rows.forEach(({ cells }, word) => {
    const cell = filled(cells.at(-1));
    if (cell === undefined || cell === "*") return;
    const chunks = cell.match(/\([^()|]+\)?|[^()|]+\)?|[()]/g) ?? [];
    const closings: string[] = [];
    for (const chunk of chunks) {
      const id = chunk.replace(/[()]/g, "");
      const [opens, closes] = [chunk.startsWith("("), chunk.endsWith(")")];
      if (!id || !(opens || closes) || id.includes("*")) {
        fail(`${quote(cell)} is not a coreference cell`, 'the last column must hold "(1", "1)", "(1)" or "-"', word);
      }
      if (!chains.has(id)) chains.set(id, []);
      if (opens && closes) append(chains, id, { start: word, end: word + 1 });
      else if (opens) append(open, id, word);
      else closings.push(id);
    }
    for (const id of closings) {
      const start =
        open.get(id)?.pop() ??
        fail(`${quote(`${id})`)} closes a mention that never opened`, "add its opening bracket or remove it", word);
      append(chains, id, { start, end: word + 1 });
    }
  });
  for (const [id, [word]] of open) {
    if (word !== undefined)
      fail(`${quote(`(${id}`)} opens a mention that never closes`, "add its closing bracket or remove it", word);
  }
  return [...chains.values()];
}
