import type { Gender, ProperName, Span, WordTable } from "@coref/core";
import type { Lexicon } from "../lexicon/lexicon.js";
import { formalName, genderOfNoun, titleOf } from "../lexicon/people.js";

const ENDEARMENT = /^(poor|dear|dearest|old|young|little)$/;
const SUFFIX = /^(inc|ltd|corp|co|llc|plc|jr|sr|esq)\.?$/;

export interface NameParts {
  readonly title: string;
  readonly words: readonly string[];
}

/** The run of proper nouns around a head, with any "of" phrase of proper nouns that follows it. */
export function nameParts(table: WordTable, head: number, core: Span): NameParts {
  const isProper = (word: number): boolean => {
    const { tag, text, relation } = table.token(word);
    return (
      tag.startsWith("NNP") ||
      (relation.startsWith("flat") && /^(NN|CD|FW)/.test(tag)) ||
      (/^(JJ|NN)/.test(tag) && /^\p{Lu}/u.test(text) && word > core.start)
    );
  };
  const joins = (word: number): boolean => /^(-|&|of|de|van|von|der|la|for|the)$/.test(table.lower(word));
  let [start, end] = [head, head + 1];
  while (
    start > core.start &&
    (isProper(start - 1) ||
      titleOf(table.lower(start - 1)) ||
      (table.token(start - 1).relation === "amod" && /^\p{Lu}/u.test(table.token(start - 1).text)) ||
      table.lower(start - 1) === "-")
  )
    start--;
  while (
    end < core.end &&
    (isProper(end) || (joins(end) && end + 1 < core.end && (isProper(end + 1) || joins(end + 1))))
  )
    end++;
  const words: string[] = [];
  let title = "";
  for (let word = start; word < end; word++) {
    const form = table.lower(word);
    // All that comes before a title describes the person: "Prime Minister", "former U.S. President".
    if (titleOf(form) && word + 1 < end && !joins(word + 1) && (word <= head || words.length === 0))
      [title, words.length] = [titleOf(form), 0];
    else if (
      word === head ||
      !(
        joins(word) ||
        SUFFIX.test(form) ||
        (word === start && ENDEARMENT.test(form) && table.token(word).tag !== "NNP")
      )
    )
      words.push(form);
  }
  return { title, words };
}

export interface Named {
  readonly name: ProperName;
  readonly gender: Gender;
}

export function thingName({ title, words }: NameParts, lexicon: Lexicon): Named {
  const all = title ? [title, ...words] : words;
  const plain = all.join(" ").replaceAll(".", "");
  return {
    name: { words: all, title: "", given: "", family: "", canonical: lexicon.alias(plain) ?? plain },
    gender: "neuter",
  };
}

/** These go with a given name alone: "Sir William", "Aunt Polly". */
const GIVEN_TITLES = /^(sir|dame|king|queen|prince|princess|emperor|empress|pope|saint)$/;
const FAMILY_TITLES = /^(mr|mrs|ms|mx|dr|prof|president|senator|governor|judge|captain|colonel|general)$/;

/**
 * Takes apart all of a document's personal names together, because "Darcy" is a man's family name only where there is
 * a "Mr. Darcy".
 */
export function personNamer(
  all: readonly NameParts[],
  lexicon: Lexicon,
  genderOfGiven: (name: string) => Gender,
): (parts: NameParts) => Named {
  const genderOf = ({ title, words }: NameParts, given: string): Gender =>
    genderOfNoun(title) !== "unknown" || !given || words.length === 0 ? genderOfNoun(title) : genderOfGiven(given);
  const uses = new Map<string, { given: number; family: number; male: number; female: number }>();
  const note = (word: string, use: "given" | "family", gender: Gender): void => {
    const counts = uses.get(word) ?? { given: 0, family: 0, male: 0, female: 0 };
    uses.set(word, counts);
    counts[use]++;
    if (gender === "male" || gender === "female") counts[gender]++;
  };
  for (const parts of all) {
    const [first = "", last = ""] = [parts.words[0], parts.words.at(-1)];
    if (parts.words.length > 1) note(first, "given", genderOf(parts, first));
    if (parts.words.length > 1 || FAMILY_TITLES.test(parts.title))
      note(last, "family", genderOf(parts, parts.words.length > 1 ? first : ""));
  }
  return (parts) => {
    const { title, words } = parts;
    const [first = "", last = ""] = [words[0], words.at(-1)];
    const used = uses.get(first);
    const isGiven = used ? used.given > used.family : lexicon.givenName(first) !== undefined;
    const given = words.length > 1 || GIVEN_TITLES.test(title) || (isGiven && !FAMILY_TITLES.test(title)) ? first : "";
    const family = words.length > 1 || !given ? last : "";
    let gender = genderOf(parts, given);
    if (words.length === 1 && used && genderOfNoun(title) === "unknown") {
      if (used.male > 3 * used.female) gender = "male";
      if (used.female > 3 * used.male) gender = "female";
    }
    const canonical = [formalName(given), family].filter(Boolean).join(" ");
    return { name: { words, title, given: formalName(given), family, canonical }, gender };
  };
}
