import { pronounOf, type Span, type WordTable } from "@coref/core";
import { titleOf } from "../lexicon/people.js";
import { wordList } from "../word-list.js";

const SPEECH = wordList(
  "say says said saying ask asks asked tell tells told reply replies replied answer answers answered cry cries cried " +
    "add adds added shout shouts shouted whisper whispers whispered exclaimed continued continues explained explains " +
    "wrote writes stated states noted notes remarked observed muttered murmured called declared insisted demanded " +
    "repeated returned thought began announced yelled admitted suggested agreed commented responded recalled argued " +
    "warned sighed laughed snapped inquired enquired protested interrupted rejoined resumed screamed tweeted",
);
const REACH = 12;

export interface Attribution {
  readonly speakerHead: number;
  readonly addresseeHead: number;
}

function isPersonLike(table: WordTable, word: number): boolean {
  return /^(NN|PRP$)/.test(table.token(word).tag);
}

/** Who a verb of speech just outside a quotation says is speaking, and to whom. `gap` is the narration to search. */
export function attribute(table: WordTable, gap: Span, after: boolean): Attribution | undefined {
  const edge = after ? gap.start : gap.end - 1;
  for (let word = edge; word >= gap.start && word < gap.end && Math.abs(word - edge) < REACH; word += after ? 1 : -1) {
    if (word !== edge && /^[.!?]$/.test(table.lower(word))) break;
    if (!SPEECH.has(table.lower(word))) continue;
    const inGap = (at: number): boolean => at >= gap.start && at < gap.end && isPersonLike(table, at);
    let speakerHead = [table.child(word, "nsubj"), table.child(table.token(word).head, "nsubj")].find(inGap) ?? -1;
    if (after && word - edge <= 1 && !inGap(word - 1)) {
      // Inverted: "said Alice". The parser often takes the name for an object.
      speakerHead =
        table.children(word).find((child) => child > word && inGap(child)) ?? (inGap(word + 1) ? word + 1 : -1);
    }
    if (speakerHead < 0) continue;
    const hearer = table.children(word).find((child) => {
      const { relation } = table.token(child);
      const addressed =
        /obj$/.test(relation) || (relation === "obl" && table.lower(table.child(child, "case")) === "to");
      return child !== speakerHead && addressed && inGap(child);
    });
    return { speakerHead, addresseeHead: hearer ?? -1 };
  }
  return undefined;
}

/** The subject of the last main clause in some narration: who acts in a paragraph usually speaks in it too. */
export function actorOf(table: WordTable, { start, end }: Span): number {
  for (let word = end - 1; word >= Math.max(start, end - 100); word--) {
    const { tag, relation, head } = table.token(word);
    const isPerson = tag.startsWith("NNP") || /^(i|he|she)$/.test(table.lower(word));
    if (isPerson && relation.startsWith("nsubj") && table.token(head).head < 0) return word;
  }
  return -1;
}

/** A name that someone is called by, set off by commas. */
export function vocativeOf(table: WordTable, { start, end }: Span): number {
  for (let word = start; word < end; word++) {
    const { tag, relation } = table.token(word);
    if (relation === "vocative") return word;
    if (word === start && tag === "NNP" && table.lower(word + 1) === "," && pronounOf(table.lower(word + 2)))
      return word;
  }
  return -1;
}

/** The name that a word heads, in lower case, or "" for a pronoun. A common noun stands for itself. */
export function nameAt(table: WordTable, head: number): string {
  if (head < 0 || pronounOf(table.lower(head))) return "";
  let [start, end] = [head, head + 1];
  const isPart = (word: number): boolean =>
    table.token(word).tag === "NNP" && table.sentences[word] === table.sentences[head];
  while (isPart(head) && isPart(start - 1) && head - start < 4) start--;
  while (isPart(end) && end - head < 4) end++;
  return Array.from(
    { length: end - start },
    (_, at) => titleOf(table.lower(start + at)) || table.lower(start + at),
  ).join(" ");
}
