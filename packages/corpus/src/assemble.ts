import type { Document, Sentence, Span, Token } from "@coref/core";

export interface Word extends Partial<Pick<Token, "tag" | "relation" | "entity">> {
  readonly text: string;
  /** Counts from 0 within the sentence. */
  readonly head?: number;
  /** No space follows. */
  readonly joined?: boolean;
}

export interface WordSentence {
  readonly words: readonly Word[];
  readonly newParagraph?: boolean;
  readonly speaker?: string | undefined;
  readonly addressee?: string | undefined;
  /** Counts from 0 within the sentence. */
  readonly nounPhrases?: readonly Span[] | undefined;
}

/** Lays words out as a text. A change of speaker begins a paragraph. */
export function assemble(id: string, written: readonly WordSentence[]): Document {
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  let text = "";
  let paragraph = 0;
  for (const { words, newParagraph, speaker, addressee, nounPhrases } of written) {
    if (words.length === 0) continue;
    const previous = sentences.at(-1);
    const breaks = previous !== undefined && (newParagraph === true || previous.speaker !== speaker);
    if (breaks) paragraph++;
    let gap = breaks ? "\n\n" : previous ? " " : "";
    const first = tokens.length;
    for (const { text: form, tag = "", head = -1, relation = "", entity, joined } of words) {
      const start = text.length + gap.length;
      text += gap + form;
      gap = joined ? "" : " ";
      const token = { text: form, start, end: text.length, tag, head: head < 0 ? -1 : first + head, relation };
      tokens.push(entity ? { ...token, entity } : token);
    }
    sentences.push({
      start: first,
      end: tokens.length,
      paragraph,
      ...(speaker ? { speaker } : {}),
      ...(addressee ? { addressee } : {}),
      ...(nounPhrases && { nounPhrases: nounPhrases.map((np) => ({ start: first + np.start, end: first + np.end })) }),
    });
  }
  return { id, text, tokens, sentences };
}

/** A word as it was written. */
export function formOf({ text }: Document, token: Token): string {
  return text.slice(token.start, token.end);
}

/** White space would end a cell or a line, so inside one it becomes an underscore. */
export function asCell(value: string): string {
  return value.replace(/[\s\p{Cc}]+/gu, "_") || "_";
}

export function asOneLine(value: string): string {
  return value.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function append<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
