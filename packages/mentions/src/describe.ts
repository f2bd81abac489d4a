import {
  type EntityType,
  type Gender,
  type Meaning,
  type Mention,
  type MentionKind,
  pronounOf,
  type Span,
  type Traits,
  type Voice,
  type WordTable,
} from "@coref/core";
import type { Found } from "./find.js";
import { genderOfNoun } from "./lexicon/people.js";
import { logits } from "./linear.js";
import type { MentionModel } from "./model.js";
import { isPronoun } from "./spans/heads.js";
import { coreOf } from "./spans/rules.js";
import { pooledTypes } from "./traits/pooled-types.js";
import { typeInput } from "./traits/entity-type.js";
import { genderOfName } from "./traits/name-gender.js";
import { type Named, nameParts, type NameParts, personNamer, thingName } from "./traits/names.js";
import { voicesOf } from "./voices/voices.js";

interface Draft {
  readonly found: Found;
  readonly kind: MentionKind;
  readonly core: Span;
  readonly meaning: Meaning;
  readonly parts: NameParts | undefined;
  /** A score for each of `KNOWN_TYPES`. */
  readonly scores: readonly number[];
}

function kindOf(table: WordTable, { word, coordinated, start, end }: Found): MentionKind {
  const { tag } = table.token(word);
  if (
    !coordinated &&
    (isPronoun(table, word) || (end - start === 1 && !/^(NNP|VB)/.test(tag) && pronounOf(table.lower(word))))
  )
    return "pronoun";
  if (tag.startsWith("NNP")) return "name";
  return tag.startsWith("VB") && end - start === 1 && !/^(nsubj|obj)/.test(table.token(word).relation)
    ? "event"
    : "nominal";
}

export function isPlural(table: WordTable, word: number): boolean {
  return /^NNP?S$/.test(table.token(word).tag);
}

/** Adds each span's kind, gender, number, animacy, entity type, name and speaker. */
export function describeSpans(table: WordTable, spans: readonly Found[], model: MentionModel): Mention[] {
  const { lexicon, vectors } = model;
  const meanings = new Map<number, Meaning>();
  const drafts = spans.map((found): Draft => {
    const { word } = found;
    const kind = kindOf(table, found);
    const core = coreOf(table, found, found);
    const key = table.words[word]! ^ +isPlural(table, word);
    const meaning = meanings.get(key) ?? lexicon.meaning(table.lower(word), isPlural(table, word));
    meanings.set(key, meaning);
    const typed = kind === "name" || kind === "nominal";
    const scores = typed ? logits(model.types, typeInput(table, word, core, meaning, lexicon, vectors)) : [];
    const own = found.coordinated ? coreOf(table, found, { word, coordinated: false }) : core;
    return { found, kind, core, meaning, parts: kind === "name" ? nameParts(table, word, own) : undefined, scores };
  });
  const types = pooledTypes(table, drafts, lexicon);
  const people = drafts.flatMap(({ parts }, index) => (parts && types[index] === "person" ? [parts] : []));
  const personName = personNamer(people, lexicon, (name) => genderOfName(name, lexicon, model.nameGenders, vectors));
  const voiceAt = voicesOf(table);
  const mentions = drafts.map((draft, index): Mention => {
    const { found, kind, core, parts } = draft;
    const type = types[index] ?? "unknown";
    const named = parts && (type === "person" ? personName(parts) : thingName(parts, lexicon));
    const { start, end, word: head, coordinated, referring } = found;
    const traits = traitsOf(table, draft, type, named, voiceAt(head));
    return { start, end, head, sentence: table.sentences[head]!, kind, coordinated, core, referring, traits };
  });
  return withSharedGenders(table, mentions);
}

/** "The judge, Mary Lee" is a woman, and so is Lee in "Lee is a widow". */
function withSharedGenders(table: WordTable, mentions: readonly Mention[]): Mention[] {
  const genders = new Map<number, Gender>();
  for (const { head, traits } of mentions) {
    if (traits.gender !== "male" && traits.gender !== "female") continue;
    const { relation, head: above } = table.token(head);
    genders.set(
      relation === "appos" ? above : table.child(head, "cop") >= 0 ? table.child(head, "nsubj") : -1,
      traits.gender,
    );
  }
  return mentions.map((mention) => {
    const { gender, entityType, number, person } = mention.traits;
    const shared =
      gender === "unknown" &&
      entityType === "person" &&
      number === "singular" &&
      person === 3 &&
      genders.get(mention.head);
    return shared ? { ...mention, traits: { ...mention.traits, gender: shared } } : mention;
  });
}

function traitsOf(
  table: WordTable,
  { found, kind, meaning }: Draft,
  type: EntityType,
  named: Named | undefined,
  voice: Voice,
): Traits {
  const pronoun = kind === "pronoun" ? pronounOf(table.lower(found.word)) : undefined;
  if (pronoun) {
    const { gender, number, person } = pronoun;
    const isPerson = person < 3 || gender === "male" || gender === "female";
    const animacy = isPerson ? "animate" : gender === "neuter" ? "inanimate" : "unknown";
    return {
      gender,
      number,
      animacy,
      person,
      entityType: isPerson ? "person" : "unknown",
      voice,
      meaning,
      name: undefined,
    };
  }
  const isAnimate = type === "person" || type === "animal";
  const lexical: Gender = named?.gender ?? genderOfNoun(meaning.lemma);
  const isCounted = /^(CD|DT|JJ)/.test(table.token(found.word).tag);
  const isMany =
    found.coordinated || (isPlural(table, found.word) && !(named && named.name.words.length > 1 && type === "person"));
  return {
    gender: found.coordinated ? "unknown" : type === "person" ? lexical : isAnimate ? "unknown" : "neuter",
    number: isMany ? "plural" : isCounted ? "unknown" : "singular",
    animacy: isAnimate ? "animate" : "inanimate",
    person: 3,
    entityType: type,
    voice,
    meaning,
    name: found.coordinated ? undefined : named?.name,
  };
}
