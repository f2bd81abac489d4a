import { readFileSync } from "node:fs";
import { describeWithShared, sharedPath } from "@coref/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { load, newOffset, oldOffset, resolve, rewrite, SYSTEMS } from "../src/index.js";
import { faultsOf } from "./expectations.js";
import { KINDS } from "./kinds.js";

const STORY =
  "Ada Lovelace met Mr. Babbage in London. He showed her his engine,\nand she admired it.\n\nThe engine was never finished.";
const wordings = ({ chains }) => chains.map(({ mentions }) => mentions.map(({ text }) => text.replace(/\s+/g, " ")));

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases)("$text", async (one) => expect(await faultsOf(one)).toEqual([]));
});

describeWithShared("the shared cases", () => {
  it("all hold", async () => {
    const cases = readFileSync(sharedPath("cases/text.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const one of cases) expect(await faultsOf(one), one.id).toEqual([]);
  });
});

describe("any text", () => {
  const pieces = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(
      "Ada ",
      "she ",
      "her ",
      "He's ",
      "the cat ",
      "and ",
      "said ",
      '"',
      ". ",
      ", ",
      "\n\n",
      "(",
      "**",
      "I ",
    ),
  );
  const texts = fc.string({ unit: pieces, size: "medium" });

  it("has mentions that are slices of it, under every system", async () => {
    const pipeline = await load();
    fc.assert(
      fc.property(texts, fc.constantFrom(...SYSTEMS), (text, system) => {
        for (const mention of pipeline
          .resolve(text, { system, singletons: true })
          .chains.flatMap(({ mentions }) => mentions)) {
          expect(text.slice(mention.start, mention.end)).toBe(mention.text);
          expect(mention.confidence >= 0 && mention.confidence <= 1).toBe(true);
        }
      }),
      { numRuns: 400 },
    );
  });

  it("is rewritten only where the edits say", () =>
    fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const { text: written, edits } = await rewrite(text, { minConfidence: 0, nounPhrases: true });
        const undone = edits.reduceRight(
          (all, { newStart, newEnd, original }) => all.slice(0, newStart) + original + all.slice(newEnd),
          written,
        );
        expect([undone, newOffset(edits, text.length), oldOffset(edits, written.length)]).toEqual([
          text,
          written.length,
          text.length,
        ]);
      }),
    ));

  it.each(["", " \n", "Ada", "she"])("has no chains if it is %j", async (text) => {
    for (const system of SYSTEMS) expect((await resolve(text, { system })).chains).toEqual([]);
  });
});

it("gives the same chains however a text is spaced", async () => {
  const clean = wordings(await resolve(STORY));
  expect(clean).toContainEqual(["Ada Lovelace", "her", "she"]);
  for (const variant of [
    STORY.replaceAll("\n", "\r\n"),
    STORY.replaceAll(" ", "   "),
    STORY.replaceAll(" ", "\u00a0"),
    `\uFEFF${STORY}`,
  ]) {
    expect(wordings(await resolve(variant))).toEqual(clean);
  }
});

it.each(SYSTEMS)("keeps nothing between documents under %s", async (system) => {
  const first = await resolve(STORY, { system });
  await resolve(Array.from({ length: 9000 }, (_, at) => `w${at}`).join(" ") + STORY.toUpperCase(), { system });
  expect(await resolve(STORY, { system })).toEqual(first);
});

it("links a name across any distance", async () => {
  const text = `Elizabeth Bennet smiled. ${"The rain fell on a hill. ".repeat(500)}Jane Bennet waved. Elizabeth laughed.`;
  expect(wordings(await resolve(text))).toContainEqual(["Elizabeth Bennet", "Elizabeth"]);
});

it("rewrites by its options", async () => {
  const text = "Ada left. She ran. She fell.";
  expect((await rewrite(text, { chunks: [19] })).text).toBe("Ada left. She ran. Ada fell.");
  expect((await rewrite(text, { minConfidence: 1 })).text).toBe(text);
  const firm = "Norvex Corporation raised its prices. The corporation also cut jobs.";
  expect((await rewrite(firm, { nounPhrases: true, minConfidence: 0 })).text).toContain(
    "prices. Norvex Corporation also",
  );
  await expect(rewrite(text, { minConfidence: 2 })).rejects.toThrow(/from 0 to 1/);
});
