import type { Span, WordTable } from "@coref/core";

/** The words between two quotation marks. */
export interface Quotation extends Span {
  readonly paragraph: number;
  /** It goes on from the paragraph before, which left it open. */
  readonly continues: boolean;
}

export function paragraphsOf({ doc }: WordTable): Span[] {
  const paragraphs: Span[] = [];
  doc.sentences.forEach(({ start, end, paragraph }, index) => {
    const open = doc.sentences[index - 1]?.paragraph === paragraph ? paragraphs.pop() : undefined;
    paragraphs.push({ start: open?.start ?? start, end });
  });
  return paragraphs;
}

/** Without paragraphs to end it, a quotation that never closes would take in the whole document. */
const LONGEST = 600;

function direction(table: WordTable, word: number, first: number): "opens" | "closes" | "either" {
  const { start, end } = table.token(word);
  const written = table.doc.text.slice(start, end);
  if (/^[“‘«`]/.test(written)) return "opens";
  if (/^([”’»]|'')/.test(written)) return "closes";
  const before = word > first && table.token(word - 1).end === start;
  const after = table.token(word + 1).start === end;
  return before === after ? "either" : after ? "opens" : "closes";
}

/** The outermost quotations. A single mark closes one only after punctuation, since it may be an apostrophe. */
export function quotationsOf(table: WordTable, paragraphs: readonly Span[]): Quotation[] {
  const quotations: Quotation[] = [];
  let leftOpen = false;
  paragraphs.forEach(({ start, end }, paragraph) => {
    let open = -1;
    const close = (at: number): void => {
      quotations.push({ start: open + 1, end: at, paragraph, continues: leftOpen && open === start });
      open = -1;
    };
    for (let word = start; word < end; word++) {
      const mark = table.lower(word);
      if (mark !== '"' && mark !== "'") continue;
      const faces = direction(table, word, start);
      if (open >= 0 && word - open > LONGEST && faces !== "closes") open = -1;
      const afterStop = /^[,.!?;—-]/.test(table.lower(word - 1));
      if (open < 0) {
        const isApostrophe = mark === "'" && table.token(word).tag === "POS";
        if (faces === "opens" || (faces === "either" && !isApostrophe)) open = word;
      } else if (mark === table.lower(open) && faces !== "opens") {
        if (mark === '"' || afterStop || table.token(word).tag !== "POS") close(word);
      }
    }
    const runsOn = open >= 0 && end - open <= LONGEST && (table.lower(open) === '"' || open === start);
    if (runsOn) close(end);
    leftOpen = runsOn;
  });
  return quotations;
}
