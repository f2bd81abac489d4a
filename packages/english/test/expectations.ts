import { resolve, rewrite } from "../src/index.js";

/** How a text falls short of a case. A phrase is its wording and which occurrence of it is meant. */
export async function faultsOf({ text, same = [], different = [], unlinked = [], rewrite: expected }) {
  const { chains } = await resolve(text);
  const chainOf = ([phrase, occurrence = 0]) => {
    const { index } = [...text.matchAll(new RegExp(`(?<![\\w])${phrase.replace(/[.()]/g, "\\$&")}(?!\\w)`, "g"))][
      occurrence
    ];
    // The shortest mention that ends with the phrase, or else covers it.
    const covering = chains.flatMap(({ id, mentions }) =>
      mentions
        .filter(({ start, end }) => start <= index && end >= index + phrase.length)
        .map((mention) => ({ id, mention })),
    );
    const best = covering.sort((a, b) => a.mention.text.length - b.mention.text.length)[0];
    return best &&
      !(
        phrase.length < 6 &&
        /^[a-z]/i.test(phrase) &&
        best.mention.kind !== "pronoun" &&
        /^(it|s?he|her|his|you|my|i)$/i.test(phrase)
      )
      ? best.id
      : undefined;
  };
  const rewritten = expected === undefined ? undefined : (await rewrite(text)).text;
  return [
    ...same
      .filter((phrase) => chainOf(phrase) === undefined || chainOf(phrase) !== chainOf(same[0]))
      .map((phrase) => `${phrase} is not in the chain`),
    ...different
      .filter(([a, b]) => chainOf(a) !== undefined && chainOf(a) === chainOf(b))
      .map(([a, b]) => `${a} is linked to ${b}`),
    ...unlinked.filter((phrase) => chainOf(phrase) !== undefined).map((phrase) => `${phrase} is linked`),
    ...(rewritten === expected ? [] : [`rewritten as ${rewritten}`]),
  ];
}
