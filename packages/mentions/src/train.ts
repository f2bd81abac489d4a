import { type LabelledDocument, packBundle, type Random, type Span, wordTable, type WordVectors } from "@coref/core";
import { isPlural } from "./describe.js";
import { headOfSpan, keyOf } from "./find.js";
import { type Lexicon, type LexiconSource, loadLexicon, packLexicon } from "./lexicon/lexicon.js";
import { type Choice, packLinear, trainLinear } from "./linear.js";
import { MENTION_FEATURES_VERSION } from "./model.js";
import { endOptions, type Options, startOptions } from "./spans/bounds.js";
import { headsOf, isPronoun } from "./spans/heads.js";
import { referringInput } from "./spans/referring.js";
import { coreOf, spanByRules } from "./spans/rules.js";
import { KNOWN_TYPES, typeInput } from "./traits/entity-type.js";
import { nameInput } from "./traits/name-gender.js";

/** Documents are parsed, best by the parser that will be used. */
export interface MentionData {
  readonly lexicon: LexiconSource;
  /** Their mentions' bounds are the ones to learn. */
  readonly bounds: readonly LabelledDocument[];
  /** More bounds, from mentions that `bounds` lacks. Appositions are passed over, since conventions differ there. */
  readonly singletons?: readonly LabelledDocument[];
  /** They mark everything that refers, singletons too, with its entity type. */
  readonly entities: readonly LabelledDocument[];
}

export function trainMentions(data: MentionData, vectors: WordVectors, random: Random): Uint8Array {
  const lexicon = packLexicon(data.lexicon);
  const loaded = loadLexicon(lexicon);
  const names = [...data.lexicon.givenNames].flatMap(([name, gender]): Choice[] =>
    gender === "unknown" || vectors.row(name) < 0
      ? []
      : [{ inputs: [nameInput(name, vectors)], truth: +(gender === "female") }],
  );
  const types = data.entities.flatMap((document) => typeChoices(document, loaded, vectors));
  return packBundle(
    { version: MENTION_FEATURES_VERSION },
    {
      lexicon,
      bounds: packLinear(
        trainLinear(
          [
            ...data.bounds.flatMap((document) => boundChoices(document)),
            ...(data.singletons ?? []).flatMap((document) => boundChoices(document, true)),
          ],
          1,
          18,
          random,
        ),
      ),
      referring: packLinear(trainLinear(data.entities.flatMap(referringChoices), 2, 17, random)),
      types: packLinear(trainLinear(types, KNOWN_TYPES.length, 16, random)),
      nameGenders: packLinear(trainLinear(names, 2, 13, random)),
    },
  );
}

function goldByHead({ doc, chains }: LabelledDocument): Map<number, Span> {
  return new Map(chains.flat().map((span) => [keyOf(headOfSpan(wordTable(doc), span)), span]));
}

function boundChoices(document: LabelledDocument, plainOnly = false): Choice[] {
  const table = wordTable(document.doc);
  const gold = goldByHead(document);
  const choice = ({ places, inputs }: Options, place: number): Choice[] =>
    inputs.length > 0 && places.includes(place) ? [{ inputs, truth: places.indexOf(place) }] : [];
  return headsOf(table, 0, table.doc.tokens.length).flatMap((head) => {
    const span = gold.get(keyOf(head));
    if (!span || (plainOnly && table.child(head.word, "appos") >= 0)) return [];
    const rule = spanByRules(table, head);
    return [...choice(startOptions(table, head, rule), span.start), ...choice(endOptions(table, head, rule), span.end)];
  });
}

function referringChoices(document: LabelledDocument): Choice[] {
  const table = wordTable(document.doc);
  const gold = goldByHead(document);
  return headsOf(table, 0, table.doc.tokens.length).map((head) => ({
    inputs: [referringInput(table, head, spanByRules(table, head))],
    truth: +gold.has(keyOf(head)),
  }));
}

function typeChoices(
  { doc, chains, entityTypes = [] }: LabelledDocument,
  lexicon: Lexicon,
  vectors: WordVectors,
): Choice[] {
  const table = wordTable(doc);
  return chains.flatMap((chain, index) => {
    const truth = KNOWN_TYPES.findIndex((type) => type === entityTypes[index]);
    return chain.flatMap((span) => {
      const head = headOfSpan(table, span);
      if (truth < 0 || isPronoun(table, head.word)) return [];
      const meaning = lexicon.meaning(table.lower(head.word), isPlural(table, head.word));
      return [{ inputs: [typeInput(table, head.word, coreOf(table, span, head), meaning, lexicon, vectors)], truth }];
    });
  });
}
