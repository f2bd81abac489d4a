import { type Mention, namingSpan, pronounOf, type Span, type WordTable } from "@coref/core";

/** Longer phrases are cut after their head. */
const LONGEST = 7;
const NOT_A_THING =
  /^(each|every|any|no|either|neither|all|both|most|many|some|none|one|ones|another|other|others|(some|any|no|every)(one|body|thing))$/;

/** "Each applicant" and "nobody" bind a pronoun without naming anything that could stand for it. */
export function canStandIn(table: WordTable, { kind, head, start }: Mention): boolean {
  if (kind === "pronoun" || kind === "event") return false;
  return (
    kind === "name" ||
    !(
      NOT_A_THING.test(table.lower(head)) ||
      /^(each|every|any|no)$/.test(table.lower(start)) ||
      table.token(head).tag === "DT"
    )
  );
}

function wordsFor(table: WordTable, mention: Mention): Span {
  const { head, coordinated, kind } = mention;
  const core = namingSpan(table.doc, mention);
  const isPart = (word: number): boolean =>
    table.token(word).tag.startsWith("NNP") || table.token(word).relation.startsWith("flat");
  const hasPronoun = table.doc.tokens.slice(head + 1, core.end).some(({ tag }) => tag === "PRP");
  if (coordinated || (core.end - core.start <= LONGEST && !hasPronoun)) return core;
  let end = Math.max(head, core.start) + 1;
  while (kind === "name" && end < core.end && isPart(end)) end++;
  return { start: core.start, end };
}

/**
 * A mention as it would be written in mid-sentence and on second mention, without markup. `inner` gives the wording of a
 * pronoun inside it. The result is undefined if a pronoun has to stay that would mean someone else at `target`.
 */
export function wordingOf(
  table: WordTable,
  mention: Mention,
  target: Mention,
  inner: (word: number) => string | undefined,
): string | undefined {
  const { start, end } = wordsFor(table, mention);
  const { text } = table.doc;
  let phrase = "";
  for (let word = start; word < end; word++) {
    const token = table.token(word);
    let form = text.slice(token.start, token.end);
    const pronoun = token.tag.startsWith("PRP") ? pronounOf(table.lower(word)) : undefined;
    if (pronoun && pronoun.person < 3 && mention.traits.voice.speaker !== target.traits.voice.speaker) return undefined;
    if (word === start && !token.tag.startsWith("NNP") && /^\p{Lu}\p{Ll}*$/u.test(form) && form !== "I") {
      const isProperAdjective =
        token.tag === "JJ" && (mention.kind === "name" || /^(?!Hum|Urb).*(an|ish|ese|ench)$/.test(form));
      if (!isProperAdjective) form = form.toLowerCase();
    }
    if (word === start && /^(an?|some|another|this|that)$/i.test(form) && word < mention.head) form = "the";
    const gap = word > start && /\s/.test(text.slice(table.token(word - 1).end, token.start)) ? " " : "";
    phrase += gap + ((pronoun?.person === 3 && inner(word)) || form);
  }
  return phrase;
}
