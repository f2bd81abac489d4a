import type { Document, Token } from "./document.js";
import { hashString } from "./hash.js";

const NO_TOKEN: Token = { text: "", start: 0, end: 0, tag: "", head: -1, relation: "" };

/** A parsed document, indexed for the questions that the stages ask of every word. Outside it, all is empty. */
export interface WordTable {
  readonly doc: Document;
  token(word: number): Token;
  lower(word: number): string;
  /** In order. */
  children(word: number): readonly number[];
  /** The first child with this relation or a subtype of it, or -1. */
  child(word: number, relation: string): number;
  /** Hashes of the lower-case word, the tag and the relation. */
  readonly words: Int32Array;
  readonly tags: Int32Array;
  readonly relations: Int32Array;
  /** Where each word's subtree starts and ends. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly depths: Int32Array;
  readonly sentences: Int32Array;
}

const tables = new WeakMap<Document, WordTable>();

export function wordTable(doc: Document): WordTable {
  let table = tables.get(doc);
  if (!table) tables.set(doc, (table = build(doc)));
  return table;
}

function build(doc: Document): WordTable {
  const { tokens } = doc;
  const column = (): Int32Array => new Int32Array(tokens.length);
  const [words, tags, relations, starts, ends, depths, sentences] = [
    column(),
    column(),
    column(),
    column(),
    column(),
    column(),
    column(),
  ];
  const none: readonly number[] = [];
  const children = new Array<number[] | undefined>(tokens.length).fill(undefined);
  const topDown: number[] = [];
  const lower = tokens.map(({ text, tag, head, relation }, word) => {
    const form = text.toLowerCase();
    words[word] = hashString(form);
    tags[word] = hashString(tag);
    relations[word] = hashString(relation);
    starts[word] = word;
    ends[word] = word + 1;
    (head < 0 ? topDown : (children[head] ??= [])).push(word);
    return form;
  });
  for (const word of topDown) {
    for (const child of children[word] ?? none) {
      depths[child] = depths[word]! + 1;
      topDown.push(child);
    }
  }
  for (const word of topDown.reverse()) {
    const head = tokens[word]?.head ?? -1;
    if (head < 0) continue;
    starts[head] = Math.min(starts[head]!, starts[word]!);
    ends[head] = Math.max(ends[head]!, ends[word]!);
  }
  doc.sentences.forEach(({ start, end }, sentence) => sentences.fill(sentence, start, end));
  const inside = (word: number): boolean => word >= 0 && word < tokens.length;
  const childrenOf = (word: number): readonly number[] => (inside(word) && children[word]) || none;
  return {
    doc,
    token: (word) => (inside(word) && tokens[word]) || NO_TOKEN,
    lower: (word) => (inside(word) && lower[word]) || "",
    children: childrenOf,
    child(word, relation) {
      for (const child of childrenOf(word)) {
        const own = tokens[child]?.relation ?? "";
        if (own === relation || (own[relation.length] === ":" && own.startsWith(relation))) return child;
      }
      return -1;
    },
    words,
    tags,
    relations,
    starts,
    ends,
    depths,
    sentences,
  };
}
