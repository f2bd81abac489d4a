import type { Span, WordTable } from "@coref/core";
import { feature, type Input } from "../linear.js";
import { wordList } from "../word-list.js";
import type { Head } from "./heads.js";

const WEATHER = wordList(
  "rain rains rained raining snow snows snowed snowing drizzling hailing pouring thundering sunny cloudy windy foggy rainy stormy o'clock midnight noon",
);
const RAISING = wordList("seem seems seemed appear appears appeared happens happened turns turned follows");

/** "It" that stands for nothing: "it rains", "it seems that…", "it is hard to…". */
export function isPleonastic(table: WordTable, word: number): boolean {
  const { head, relation } = table.token(word);
  if (table.lower(word) !== "it" || !/^(nsubj|expl)/.test(relation)) return false;
  const predicate = table.lower(head);
  return (
    (WEATHER.has(predicate) && table.child(head, "obj") < 0) ||
    (RAISING.has(predicate) && /^(that|as)$/.test(table.lower(head + 1)))
  );
}

/** Evidence of whether a phrase refers at all. Numbers, idioms, titles and the parts of names do not. */
export function referringInput(table: WordTable, { word, coordinated }: Head, { start, end }: Span): Input {
  const { words, tags, relations } = table;
  const { head } = table.token(word);
  const [own, tag, relation] = [words[word], tags[word], relations[word]];
  const has = (dependent: string): number => +(table.child(head, dependent) >= 0);
  const clause = has("csubj") + 2 * has("ccomp") + 4 * has("xcomp") + 8 * has("advcl") + 16 * has("cop");
  return {
    features: [
      feature(1, +coordinated),
      feature(2, own),
      feature(3, tag, relation, +coordinated),
      feature(4, own, relation),
      feature(5, own, words[word - 1]),
      feature(6, own, words[word + 1]),
      feature(7, own, words[head]),
      feature(8, tag, relation, tags[head]),
      feature(9, tags[start - 1], tags[start], tag),
      feature(10, tags[end - 1], tags[end], relation),
      feature(11, own, clause),
      feature(12, words[head], relation),
      feature(13, words[start], tag),
      feature(14, Math.min(end - start, 6), tag, relation),
      feature(15, words[start - 1], own, words[end]),
      feature(16, own, tags[word + 1], tags[word + 2]),
      feature(17, relation, head - word, relations[head]),
    ],
  };
}
