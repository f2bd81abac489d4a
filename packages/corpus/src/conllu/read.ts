import { CorefError } from "@coref/core";
import { assemble, type Word, type WordSentence } from "../assemble.js";
import { quote, stemOf } from "../names.js";
import type { CorpusDocument, LineReader, ReaderContext } from "../types.js";
import { type Node, readEntities } from "./entities.js";

export const NEWDOC = /^#\s*newdoc\b/;
export const DECLARATION = /^#\s*global\.Entity\s*=\s*(\S+)/;
export const COREFUD_FIELDS = "eid-etype-head-other";

export function conlluReader(context: ReaderContext): LineReader {
  let lines: string[] = [];
  let firstLine = 1;
  /** How many of `lines` there are up to the end of the last sentence. Comments after it belong to the next. */
  let settled = 0;
  let fields: string | undefined;
  let count = 0;
  const finish = (length: number): readonly CorpusDocument[] => {
    const own = lines.slice(0, length);
    for (const line of own) fields = DECLARATION.exec(line)?.[1] ?? fields;
    const fallback = `${stemOf(context.file)}${count++ ? `_${count}` : ""}`;
    const documents = context.attempt(() => [toDocument(own, firstLine, fields, fallback, context)]);
    [lines, firstLine, settled] = [lines.slice(length), firstLine + length, 0];
    return documents;
  };
  return {
    push(line) {
      const done = settled > 0 && NEWDOC.test(line) ? finish(settled) : [];
      lines.push(line);
      if (line.trim() === "" ? settled === lines.length - 1 && settled > 0 : !line.startsWith("#"))
        settled = lines.length;
      return done;
    },
    end: () => (settled > 0 || lines.some((line) => NEWDOC.test(line)) ? finish(lines.length) : []),
  };
}

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

interface Block {
  readonly comments: Map<string, string>;
  readonly rows: Row[];
}

function blocksOf(lines: readonly string[], firstLine: number, file: string): Block[] {
  let block: Block = { comments: new Map(), rows: [] };
  const blocks = [block];
  lines.forEach((text, index) => {
    if (text.trim() === "") {
      if (block.rows.length > 0) blocks.push((block = { comments: new Map(), rows: [] }));
    } else if (text.startsWith("#")) {
      const [key = "", ...value] = text.slice(1).split("=");
      block.comments.set(key.trim(), value.join("=").trim());
    } else {
      const cells = text.trimEnd().split("\t");
      const line = firstLine + index;
      if (cells.length !== 10) {
        const hint = 'separate them with tabs, fill empty ones with "_", and check that the file is whole';
        throw new CorefError("bad-conllu", `this row has ${cells.length} columns where 10 are expected`, hint, {
          file,
          line,
        });
      }
      block.rows.push({ cells, line });
    }
  });
  return blocks;
}

function toDocument(
  lines: readonly string[],
  firstLine: number,
  fields: string | undefined,
  fallbackId: string,
  { file, chains }: ReaderContext,
): CorpusDocument {
  const blocks = blocksOf(lines, firstLine, file);
  const nodes: Node[] = [];
  let before = 0;
  const sentences = blocks.map((block, sentence): WordSentence => {
    const words = wordsOf(block, file);
    for (const { cells, line } of block.rows) {
      const [id = "", , , , , , , , dependencies = "_", misc = ""] = cells;
      if (id.includes("-")) continue;
      const [word = 0, empty = 0] = id.split(".").map(Number);
      // An empty node that opens a sentence must come after those that close the one before.
      const position = before + word - 1 + empty / 1000 + (word === 0 ? 0.5 : 0);
      nodes.push({ position, sentence, line, dependencies, brackets: /(?:^|\|)Entity=([^|]*)/.exec(misc)?.[1] });
    }
    before += words.length;
    const { comments } = block;
    const newParagraph = comments.has("newpar") || comments.has("newpar id");
    return { words, newParagraph, speaker: comments.get("speaker") || undefined, addressee: comments.get("addressee") };
  });
  const read = chains ? readEntities(nodes, fields ?? COREFUD_FIELDS, file) : undefined;
  return {
    doc: assemble(blocks[0]?.comments.get("newdoc id") || fallbackId, sentences),
    chains: read?.chains ?? [],
    ...(read && { entities: read.entities }),
    ...(read?.types.some(Boolean) && { entityTypes: read.types }),
    at: { file, line: firstLine },
    source: { format: "conllu", lines, fields },
  };
}

function wordsOf({ rows }: Block, file: string): Word[] {
  const fail = (problem: string, hint: string, line: number): never => {
    throw new CorefError("bad-conllu", problem, hint, { file, line });
  };
  const length = rows.filter(({ cells }) => /^\d+$/.test(cells[0] ?? "")).length;
  const words: Word[] = [];
  let range = { last: 0, joined: false };
  for (const { cells, line } of rows) {
    const [id = "", form = "", , , tag = "_", , head = "_", relation = "_", , misc = ""] = cells;
    const joined = misc.split("|").includes("SpaceAfter=No");
    if (/^\d+-\d+$/.test(id)) range = { last: Number(id.split("-")[1]), joined };
    if (/^\d+-\d+$/.test(id) || /^(\d+)\.\d+$/.exec(id)?.[1] === `${words.length}`) continue;
    const number = words.length + 1;
    if (id !== `${number}`) {
      fail(
        `word ${quote(id)} stands where word ${number} is expected`,
        "number each sentence from 1, with a blank line after it",
        line,
      );
    }
    if (head !== "_" && !(/^\d+$/.test(head) && +head <= length)) {
      fail(
        `the head ${quote(head)} is not among the sentence's ${length} words`,
        "correct it, or check that the file is whole",
        line,
      );
    }
    words.push({
      text: form || "_",
      tag: tag === "_" ? "" : tag,
      head: head === "_" ? -1 : +head - 1,
      relation: relation === "_" ? "" : relation,
      joined: number < range.last || (number === range.last ? range.joined : joined),
    });
  }
  return words;
}
