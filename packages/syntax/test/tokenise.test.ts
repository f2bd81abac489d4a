import { textOf } from "@coref/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { tokenise } from "../src/index.js";

const words = (text) =>
  tokenise({ id: "", text })
    .tokens.map((token) => token.text)
    .join(" ");
function sentences(text) {
  const doc = tokenise({ id: "", text });
  return doc.sentences.map((sentence) => textOf(doc, sentence));
}

it.each([
  ["She can’t—or won't—say “no”.", "She ca n't — or wo n't — say \" no \" ."],
  ["Dr. Lee paid $3,000.50 in the U.S. on 3/4/2020.", "Dr. Lee paid $ 3,000.50 in the U.S. on 3/4/2020 ."],
  ["a well-known e-mail", "a well - known e-mail"],
  ["See https://example.org/it?x=1, or ada@example.org.", "See https://example.org/it?x=1 , or ada@example.org ."],
  ["**Bold** and _slanted_ [link](http://example.org) to `it is`", "Bold and slanted link to `it is`"],
  ["done 👩‍🎓🎉 snake_case", "done 👩‍🎓 🎉 snake_case"],
  ["before\n\n```\nhe = 1\n```\n\nafter", "before after"],
])("splits %j", (text, expected) => expect(words(text)).toBe(expected));

it.each([
  ["Mr. Darcy met J. Smith. He left.", ["Mr. Darcy met J. Smith.", "He left."]],
  ['"Who?" asked Ada. "Me."', ['"Who?" asked Ada.', '"Me."']],
  [
    "A long line that was wrapped just before\nAda and goes on.",
    ["A long line that was wrapped just before\nAda and goes on."],
  ],
  [
    "Results\nThe first trial ran for a whole week in May.",
    ["Results", "The first trial ran for a whole week in May."],
  ],
  ["# Title\n- one item\n- another", ["Title", "one item", "another"]],
  ["she left. he stayed", ["she left.", "he stayed"]],
  ["SHE LEFT. HE STAYED", ["SHE LEFT.", "HE STAYED"]],
])("finds the sentences of %j", (text, expected) => expect(sentences(text)).toEqual(expected));

it("finds the speakers of a transcript, and none in a note", () => {
  const speakers = (text) => [...new Set(tokenise({ id: "", text }).sentences.map(({ speaker }) => speaker))];
  expect(speakers("Ann: Hello.\nBob Lee: Hi.\nAnn: Bye.")).toEqual(["Ann", "Bob Lee"]);
  expect(speakers("Note: mind this.\nWarning: and this.")).toEqual([undefined]);
});

it("covers any Unicode with ordered words and sentences", () =>
  fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(fc.string({ unit: "binary", maxLength: 2 }), fc.constantFrom(..."aB1 .'\"*_`\n-[]():#>")),
        size: "medium",
      }),
      (text) => {
        const { tokens, sentences: all } = tokenise({ id: "", text });
        tokens.forEach(({ start, end }, at) =>
          expect(start >= (tokens[at - 1]?.end ?? 0) && start < end && end <= text.length).toBe(true),
        );
        expect([0, ...all.map(({ end }) => end)]).toEqual([...all.map(({ start }) => start), tokens.length]);
      },
    ),
    { numRuns: 500 },
  ));

it.each(["a", "a ", "a.", "[", "*", "`", "a-", "1,", "a@", '"'])(
  "cuts a long run of %j into sentences that can be parsed",
  (unit) => {
    const { sentences: all } = tokenise({ id: "", text: unit.repeat(100_000) });
    expect(all.every(({ start, end }) => end - start <= 120)).toBe(true);
  },
);
