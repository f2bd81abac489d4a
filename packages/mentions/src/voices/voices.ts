import type { Span, Voice, WordTable } from "@coref/core";
import { actorOf, attribute, type Attribution, nameAt, vocativeOf } from "./attribution.js";
import { paragraphsOf, type Quotation, quotationsOf } from "./quotations.js";

const NARRATOR: Voice = {
  turn: 0,
  quoted: false,
  speaker: 0,
  addressee: -1,
  speakerHead: -1,
  addresseeHead: -1,
  speakerName: "",
};

interface Cast {
  /** The same number for the same name, and a new one for "". */
  idOf(name: string): number;
  nextTurn(): number;
}

/** Who is talking at each word: a quotation's speaker, else the input's, else the narrator. */
export function voicesOf(table: WordTable): (word: number) => Voice {
  const ids = new Map<string, number>();
  let [people, turns] = [0, 0];
  const cast: Cast = {
    idOf(name) {
      const id = ids.get(name) ?? ++people;
      if (name) ids.set(name, id);
      return id;
    },
    nextTurn: () => ++turns,
  };
  const voices = new Array<Voice>(table.doc.tokens.length).fill(NARRATOR);
  fillTurns(table, voices, cast);
  fillQuotations(table, voices, cast);
  return (word) => voices[word] ?? NARRATOR;
}

function fillTurns(table: WordTable, voices: Voice[], cast: Cast): void {
  const turns: (Span & { readonly name: string; readonly addressee: string | undefined; readonly label: number })[] =
    [];
  for (const { start, end, speaker, addressee } of table.doc.sentences) {
    if (!speaker) continue;
    const name = plainName(speaker);
    const last = turns.at(-1);
    const isLabel = table.lower(end - 1) === ":" && plainName(table.lower(start)) === name.split(" ")[0];
    if (last?.name === name && last.end === start && last.addressee === addressee && !isLabel)
      turns[turns.length - 1] = { ...last, end };
    else turns.push({ start, end, name, addressee, label: isLabel ? start : -1 });
  }
  let [current, other] = ["", ""];
  turns.forEach((turn, index) => {
    if (turn.name !== current) [current, other] = [turn.name, current];
    const hearer = turn.addressee ? plainName(turn.addressee) : other || turns[index + 1]?.name;
    const voice = {
      turn: cast.nextTurn(),
      quoted: false,
      speaker: cast.idOf(turn.name),
      addressee: hearer && hearer !== turn.name ? cast.idOf(hearer) : -1,
      speakerHead: turn.label,
      addresseeHead: vocativeOf(table, turn),
      speakerName: turn.name,
    };
    voices.fill(voice, turn.start, turn.end);
  });
}

/** "Ada_Lovelace" and "AdaLovelace" are "ada lovelace". */
function plainName(speaker: string): string {
  return speaker.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ").toLowerCase();
}

/** The quotations of one paragraph that share a speaker. */
interface Speech {
  readonly quotations: Quotation[];
  attribution?: Attribution | undefined;
}

/** In a paragraph longer than this, the input probably marks none, and each quotation stands alone. */
const NEAR = 40;

function speechesOf(table: WordTable, paragraphs: readonly Span[]): Speech[] {
  const speeches: Speech[] = [];
  // A word or two in quotation marks, with no punctuation, is a term or a title.
  const isSpoken = ({ start, end }: Span): boolean => end - start > 4 || /^[,.!?]/.test(table.lower(end - 1));
  quotationsOf(table, paragraphs)
    .filter(isSpoken)
    .forEach((quotation, index, all) => {
      const { start, end } = paragraphs[quotation.paragraph] ?? quotation;
      const before = { start: Math.max(start, (all[index - 1]?.end ?? -1) + 1), end: quotation.start - 1 };
      const after = { start: quotation.end + 1, end: Math.min(end, (all[index + 1]?.start ?? Infinity) - 1) };
      const isClosed = table.lower(quotation.end - 1) === ".";
      const leadsIn = !/^[.!?]$/.test(table.lower(before.end - 1));
      const attribution =
        (leadsIn ? attribute(table, before, false) : undefined) ??
        (isClosed ? undefined : attribute(table, after, true));
      const last = speeches.at(-1);
      const gap = before.end - before.start;
      const sameParagraph = all[index - 1]?.paragraph === quotation.paragraph && gap > 0 && gap < NEAR;
      const differs =
        attribution &&
        last?.attribution &&
        nameAt(table, attribution.speakerHead) &&
        attribution.speakerHead !== last.attribution.speakerHead;
      if (last && (sameParagraph || quotation.continues) && !differs) {
        last.quotations.push(quotation);
        last.attribution ??= attribution;
      } else {
        const actor = attribution ? -1 : actorOf(table, before);
        speeches.push({
          quotations: [quotation],
          attribution: attribution ?? (actor < 0 ? undefined : { speakerHead: actor, addresseeHead: -1 }),
        });
      }
    });
  return speeches;
}

function fillQuotations(table: WordTable, voices: Voice[], cast: Cast): void {
  const speeches = speechesOf(table, paragraphsOf(table));
  const startOf = (index: number): number => speeches[index]?.quotations[0]?.start ?? Infinity;
  /** Whether a speech follows the one before it closely enough to answer it. */
  const answers = (index: number): boolean =>
    startOf(index) - (speeches[index - 1]?.quotations.at(-1)?.end ?? -Infinity) < 2 * NEAR;
  const speakers: Pick<Voice, "speaker" | "speakerHead" | "speakerName">[] = [];
  speeches.forEach(({ attribution }, index) => {
    const speakerHead = attribution?.speakerHead ?? -1;
    const speakerName = nameAt(table, speakerHead);
    // Two people take turns, so a speech with no name is from whoever spoke before last.
    const earlier = answers(index) && answers(index - 1) ? speakers[index - 2] : undefined;
    if (table.lower(speakerHead) === "i")
      speakers.push({ speaker: voices[speakerHead]?.speaker ?? 0, speakerHead, speakerName });
    else if (earlier && speakerHead < 0) speakers.push(earlier);
    else speakers.push({ speaker: cast.idOf(speakerName), speakerHead, speakerName });
  });
  speeches.forEach(({ quotations, attribution }, index) => {
    const own = speakers[index] ?? NARRATOR;
    const partner =
      [answers(index) && speakers[index - 1], answers(index + 1) && speakers[index + 1]].find(
        (other) => other && other.speaker !== own.speaker,
      ) || undefined;
    const named = [...quotations.map((span) => vocativeOf(table, span)), attribution?.addresseeHead ?? -1].find(
      (word) => word >= 0,
    );
    const voice = {
      turn: cast.nextTurn(),
      quoted: true,
      speaker: own.speaker,
      addressee: partner?.speaker ?? -1,
      speakerHead: own.speakerHead,
      addresseeHead: named ?? partner?.speakerHead ?? -1,
      speakerName: own.speakerName,
    };
    for (const { start, end } of quotations) voices.fill(voice, start, end);
  });
}
