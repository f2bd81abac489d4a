import {
  type Document,
  type Gender,
  type LabelledPairs,
  type Mention,
  type Random,
  type Sentence,
  type Token,
} from "@coref/core";
import { candidatePairs, labelPairs } from "@coref/features";

const PEOPLE: readonly (readonly [name: string, pronoun: string, gender: Gender])[][] = [
  ["Ada", "Grace", "Emmy"].map((name) => [name, "She", "female"]),
  ["Alan", "Kurt", "John"].map((name) => [name, "He", "male"]),
];
const VERBS = ["left", "smiled", "waited", "spoke"];
const VOICE = {
  turn: 0,
  quoted: false,
  speaker: 0,
  addressee: -1,
  speakerHead: -1,
  addresseeHead: -1,
  speakerName: "",
};

/** A made-up document about a woman and a man, in sentences such as "Ada left. She smiled.", with its labelled pairs. */
export function sampleDocument(length: number, random: Random): LabelledPairs {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
  const cast = PEOPLE.map(pick);
  const [tokens, sentences, mentions, entities]: [Token[], Sentence[], Mention[], number[]] = [[], [], [], []];
  let text = "";
  for (let sentence = 0; sentence < length; sentence++) {
    const entity = pick([0, 1]);
    const [name = "", pronoun = "", gender = "unknown"] = cast[entity] ?? [];
    const isName = !entities.includes(entity) || random() < 0.4;
    const start = tokens.length;
    const words = [
      [isName ? name : pronoun, isName ? "NNP" : "PRP", "nsubj"],
      [pick(VERBS), "VBD", "root"],
      [".", ".", "punct"],
    ] as const;
    for (const [word, tag, relation] of words) {
      tokens.push({
        text: word,
        start: text.length,
        end: text.length + word.length,
        tag,
        relation,
        head: relation === "root" ? -1 : start + 1,
      });
      text += `${word} `;
    }
    const lower = words[0][0].toLowerCase();
    const span = { start, end: start + 1 };
    const traits = {
      gender,
      number: "singular",
      animacy: "animate",
      person: 3,
      entityType: "person",
      voice: VOICE,
    } as const;
    const meaning = { lemma: lower, wordClass: 0, senses: [], hypernyms: [] };
    const parts = isName ? { words: [lower], title: "", given: lower, family: "", canonical: lower } : undefined;
    sentences.push({ start, end: tokens.length, paragraph: 0 });
    mentions.push({
      ...span,
      head: start,
      sentence,
      kind: isName ? "name" : "pronoun",
      coordinated: false,
      core: span,
      referring: 0.99,
      traits: { ...traits, meaning, name: parts },
    });
    entities.push(entity);
  }
  const doc: Document = { id: "sample", text, tokens, sentences };
  return labelPairs(candidatePairs(doc, mentions), Int32Array.from(entities));
}
