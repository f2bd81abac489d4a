import type { Chain, ChainMention, Resolved } from "@coref/core";

export interface Marked {
  readonly chain: Chain;
  readonly mention: ChainMention;
}

export interface Painter {
  text(text: string): string;
  open(marked: Marked): string;
  close(marked: Marked): string;
}

/** The text with its mentions marked, properly nested. A mention that would cross another ends with it. Offsets are UTF-16. */
export function paint({ text, chains }: Resolved, painter: Painter): string {
  const marks = chains.flatMap((chain) => chain.mentions.map((mention) => ({ chain, mention })));
  marks.sort((a, b) => a.mention.start - b.mention.start || b.mention.end - a.mention.end);
  const open: { readonly marked: Marked; readonly end: number }[] = [];
  let [done, out] = [0, ""];
  const advance = (to: number): void => {
    for (let top = open.at(-1); top && top.end <= to; top = open.at(-1)) {
      out += painter.text(text.slice(done, top.end)) + painter.close(top.marked);
      done = top.end;
      open.pop();
    }
    out += painter.text(text.slice(done, to));
    done = to;
  };
  for (const marked of marks) {
    advance(marked.mention.start);
    open.push({ marked, end: Math.min(marked.mention.end, open.at(-1)?.end ?? Infinity) });
    out += painter.open(marked);
  }
  advance(text.length);
  return out;
}
