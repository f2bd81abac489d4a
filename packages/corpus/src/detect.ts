import { BEGIN } from "./conll/read.js";
import type { Format } from "./types.js";

/** How much of a file's start is enough to tell its format. */
export const SNIFF_LENGTH = 65_536;

/** The format of a file that begins so. Anything that is not plainly a corpus is text. */
export function detectFormat(start: string): Format {
  const head = start.slice(0, SNIFF_LENGTH).trimStart();
  if (/^(\[\s*)?\{\s*"/.test(head)) {
    const [key] = /(?<!\\)"(doc_key|clusters|chains)"\s*:/.exec(head)?.slice(1) ?? [];
    if (key) return key === "chains" ? "json" : "jsonlines";
    return !/(?<!\\)"text"\s*:/.test(head) && /"(sentences|tokens)"\s*:/.test(head) ? "jsonlines" : "json";
  }
  for (const line of head.split(/\r\n?|\n/)) {
    if (BEGIN.test(line)) return "conll";
    if (/^# ?(newdoc( id ?=|$)|sent_id ?=|global\.(Entity|columns) ?=)/.test(line)) return "conllu";
    if (line.startsWith("#") || line.trim() === "") continue;
    return /^(1|1-\d+|0\.1)\t/.test(line) && line.trimEnd().split("\t").length === 10 ? "conllu" : "text";
  }
  return "text";
}
