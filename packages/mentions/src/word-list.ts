export function wordList(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}
