import type { Token } from "@coref/core";
import { MAX_WORDS } from "../network/shape.js";
import { LEADING, OPENERS } from "./abbreviations.js";

const STOP = /^(?:[.。]|[!?]+|\.{2,})$/;
const CLOSER = /^["')\]}]$/;
const SPEECH_VERB = /^(said|asked|cried|replied|shouted|exclaimed|whispered|answered|called|says|asks)$/;

/**
 * Where the sentences of one block end. `caseless` says that the text has no capitals to go by, or nothing else.
 */
export function sentenceEnds(tokens: readonly Token[], caseless: boolean): number[] {
  const ends: number[] = [];
  const textAt = (word: number): string => tokens[word]?.text ?? "";
  for (let word = 0; word < tokens.length - 1; word++) {
    const text = textAt(word);
    const isAbbreviation = text.endsWith(".") && /^\p{L}/u.test(text) && !LEADING.has(text.slice(0, -1).toLowerCase());
    if (!isAbbreviation && !STOP.test(text)) continue;
    let end = word + 1;
    while (CLOSER.test(textAt(end)) && tokens[end]?.start === tokens[end - 1]?.end) end++;
    const closed = end > word + 1;
    // A footnote's mark stays with the sentence that it follows.
    while (textAt(end) === "[" && /^\d+$/.test(textAt(end + 1)) && textAt(end + 2) === "]") end += 3;
    word = end - 1;
    const next = textAt(end);
    const lower = /^\p{Ll}/u.test(next);
    const touches = tokens[end]?.start === tokens[end - 1]?.end && !/^\p{Lu}\p{Ll}/u.test(next);
    if (next === "" || touches || /^[,;:)]$/.test(next) || STOP.test(next)) continue;
    const namesSpeaker =
      closed && text !== "." && [0, 1].some((at) => SPEECH_VERB.test(textAt(end + at))) && textAt(end + 2) !== ",";
    const breaks = isAbbreviation
      ? OPENERS.has(next.toLowerCase()) && !lower && !caseless && next !== "A"
      : !namesSpeaker && (!lower || (!closed && !text.startsWith("..") && (caseless || text === ".")));
    if (breaks) ends.push(end);
  }
  return [...ends, tokens.length].flatMap((end, index) => pieceEnds(tokens, ends[index - 1] ?? 0, end));
}

/** Where to cut a sentence that is too long to parse whole: at the strongest punctuation within reach. */
export function pieceEnds(tokens: readonly Token[], start: number, end: number): number[] {
  const strength = (word: number): number => [",", "--", "—", ":", ";"].indexOf(tokens[word - 1]?.text ?? "");
  const ends: number[] = [];
  while (end - start > MAX_WORDS) {
    let cut = start + MAX_WORDS / 2;
    for (let word = cut; word <= start + MAX_WORDS; word++) if (strength(word) > strength(cut)) cut = word;
    ends.push((start = cut));
  }
  return [...ends, end];
}
