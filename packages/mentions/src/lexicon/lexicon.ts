import { type Gender, hashString, type Meaning, packBundle, unpackBundle, partitionPoint } from "@coref/core";

/** What a lexicon is built from. Words are in lower case. */
export interface LexiconSource {
  readonly nouns: ReadonlyMap<string, Omit<Meaning, "lemma">>;
  readonly givenNames: ReadonlyMap<string, Gender>;
  /** Each variant of a name, with the one spelling that stands for them all. */
  readonly aliases: ReadonlyMap<string, string>;
}

export interface Lexicon {
  meaning(noun: string, plural: boolean): Meaning;
  /** "unknown" for a name of either gender, and undefined for a word that is no known given name. */
  givenName(word: string): Gender | undefined;
  alias(name: string): string | undefined;
}

const NAME_GENDERS = ["unknown", "male", "female"] as const;

function sortedByHash<T>(entries: ReadonlyMap<string, T>): [number, T][] {
  return [...entries].map(([word, value]): [number, T] => [hashString(word), value]).sort((a, b) => a[0] - b[0]);
}

/** Words are kept as sorted hashes, so that loading builds nothing. */
export function packLexicon({ nouns, givenNames, aliases }: LexiconSource): Uint8Array {
  const [nounRows, nameRows] = [sortedByHash(nouns), sortedByHash(givenNames)];
  const records = nounRows.map(([, { wordClass, senses, hypernyms }]) => [
    wordClass,
    senses.length,
    ...senses,
    ...hypernyms,
  ]);
  let offset = 0;
  return packBundle([...aliases], {
    nouns: Int32Array.from(nounRows, ([hash]) => hash),
    ends: Int32Array.from(records, (record) => (offset += record.length)),
    records: Int32Array.from(records.flat()),
    names: Int32Array.from(nameRows, ([hash]) => hash),
    genders: Uint8Array.from(nameRows, ([, gender]) =>
      Math.max(
        0,
        NAME_GENDERS.findIndex((known) => known === gender),
      ),
    ),
  });
}

function find(sorted: Int32Array, word: string): number {
  const hash = hashString(word);
  const low = partitionPoint(sorted.length, (at) => sorted[at]! < hash);
  return sorted[low] === hash ? low : -1;
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/men$/, "man"],
  [/^children$/, "child"],
  [/^people$/, "person"],
  [/^feet$/, "foot"],
  [/^teeth$/, "tooth"],
  [/^mice$/, "mouse"],
  [/(?<=...)ies$/, "y"],
  [/(?<=ss|sh|ch|x)es$/, ""],
  [/(?<=[lar])ves$/, "f"],
  [/ives$/, "ife"],
  [/s$/, ""],
  [/es$/, ""],
  [/es$/, "is"],
];

export function loadLexicon(bytes: Uint8Array): Lexicon {
  const bundle = unpackBundle<[string, string][]>(bytes);
  const column = (name: string): Int32Array => bundle.get(name, Int32Array);
  const [nouns, ends, records, names] = [column("nouns"), column("ends"), column("records"), column("names")];
  const genders = bundle.get("genders", Uint8Array);
  const aliases = new Map(bundle.meta);
  const singularOf = (noun: string): string => {
    for (const [ending, singular] of PLURALS) {
      if (ending.test(noun) && find(nouns, noun.replace(ending, singular)) >= 0) return noun.replace(ending, singular);
    }
    return noun.replace(/(?<=..)s$/, "");
  };
  return {
    meaning(noun, plural) {
      const lemma = plural ? singularOf(noun) : noun;
      const row = find(nouns, lemma);
      const [wordClass = 0, count = 0, ...ids] = row < 0 ? [] : records.subarray(ends[row - 1] ?? 0, ends[row]);
      return { lemma, wordClass, senses: ids.slice(0, count), hypernyms: ids.slice(count) };
    },
    givenName: (word) => NAME_GENDERS[genders[find(names, word)] ?? -1],
    alias: (name) => aliases.get(name),
  };
}
