import { partitionPoint } from "@coref/core";
import type { Edit, Rewritten } from "./types.js";

export type Change = Pick<Edit, "start" | "end" | "replacement" | "confidence">;

/** Of two changes that overlap, the one that starts first is made. */
export function applyChanges(text: string, changes: readonly Change[]): Rewritten {
  const edits: Edit[] = [];
  let [done, written] = [0, ""];
  for (const { start, end, replacement, confidence } of changes.toSorted((a, b) => a.start - b.start)) {
    const original = text.slice(start, end);
    if (start < done || original === replacement) continue;
    written += text.slice(done, start);
    edits.push({
      start,
      end,
      original,
      replacement,
      newStart: written.length,
      newEnd: written.length + replacement.length,
      confidence,
    });
    written += replacement;
    done = end;
  }
  return { text: written + text.slice(done), edits };
}

function mapOffset(
  edits: readonly Edit[],
  offset: number,
  from: (edit: Edit) => readonly [number, number],
  to: typeof from,
): number {
  const low = partitionPoint(edits.length, (at) => from(edits[at] as Edit)[0] <= offset);
  const edit = edits[low - 1];
  if (!edit) return offset;
  return offset < from(edit)[1] ? to(edit)[0] : offset - from(edit)[1] + to(edit)[1];
}

const before = ({ start, end }: Edit): readonly [number, number] => [start, end];
const after = ({ newStart, newEnd }: Edit): readonly [number, number] => [newStart, newEnd];

/** Where a place in the old text lies in the new one. A place inside an edit goes to that edit's start. */
export function newOffset(edits: readonly Edit[], offset: number): number {
  return mapOffset(edits, offset, before, after);
}

/** The reverse of `newOffset`. */
export function oldOffset(edits: readonly Edit[], offset: number): number {
  return mapOffset(edits, offset, after, before);
}
