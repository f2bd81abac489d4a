import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { isCorefError, textOf } from "@coref/core";
import { describeWithShared, sharedPath } from "@coref/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { detectFormat, readDocuments, streamDocuments, withChains, writeDocuments } from "../src/index.js";

const CONLL = `#begin document (talk); part 001
talk 1 0 Ada NNP (TOP(S(NP* - - - Bob (PERSON* (0
talk 1 1 King NNP *) - - - Bob *) 0)
talk 1 2 lost VBD (VP* - - - Bob * -
talk 1 3 her PRP$ (NP* - - - Bob * (1|(0)
talk 1 4 hat NN *))) - - - Bob * 1)
talk 1 5 /. . *) - - - Bob * -

#end document
`;
const row = (id, form, misc = "_", deps = "_") =>
  [id, form, "_", "_", "_", "_", /^\d+$/.test(id) ? 0 : "_", "_", deps, misc].join("\t");
const CONLLU = [
  "# newdoc id = gaps",
  "# global.Entity = eid-etype-head-other",
  row("1-2", "Ada's"),
  row("1", "Ada", "Entity=(e1-person-1)"),
  row("2", "'s"),
  row("2.1", "_", "Entity=(e1-person-1)", "3:nsubj"),
  row("3", "hat", "Entity=(e2[1/2]-object-1)"),
  row("4", "fell"),
  row("5", "red", "Entity=(e2[2/2]-object-1)|Other=kept"),
  "",
  "",
].join("\n");
const JSONLINES = '{"doc_key":"a","sentences":[["Ada","left"],["She","ran"]],"clusters":[[[0,0],[2,2]]]}\n';
const JSON_LINE =
  '{"id":"a","text":"🎉 Ada left. She ran.","chains":[{"mentions":[{"start":3,"end":6},{"start":13,"end":16}]}]}\n';
const SAMPLES = { conll: CONLL, conllu: CONLLU, jsonlines: JSONLINES, json: JSON_LINE };

const phrases = ({ doc, chains }) =>
  chains.map((chain) => chain.map((span) => textOf(doc, span).replace(/\s/g, "")).sort()).sort();
const chainsIn = (content) => readDocuments(content).map(phrases);

describe("reading", () => {
  it.each(Object.entries(SAMPLES))("tells %s from its content, however it is saved", (format, content) => {
    expect(detectFormat(content)).toBe(format);
    for (const variant of [
      `\uFEFF${content}`,
      content.replaceAll("\n", "\r\n"),
      content.replaceAll("\n", "\r"),
      content.trimEnd(),
      `\n\n${content}\n\n`,
    ]) {
      expect(chainsIn(variant)).toEqual(chainsIn(content));
    }
  });

  it.each(["# A heading\n\nAda left.", "[1] A footnote", "{a brace} in prose", "1\tone\ttab"])(
    "takes %j for text",
    (content) => {
      expect(detectFormat(content)).toBe("text");
    },
  );

  it("takes trees, entities and speakers from CoNLL-2012", () => {
    const [{ doc }] = readDocuments(CONLL);
    expect(doc).toMatchObject({ id: "talk_1", text: "Ada King lost her hat ." });
    expect(doc.sentences[0]).toMatchObject({
      speaker: "Bob",
      nounPhrases: [
        { start: 0, end: 2 },
        { start: 3, end: 5 },
      ],
    });
    expect(doc.tokens.map(({ entity }) => entity).slice(0, 3)).toEqual(["PERSON", "PERSON", undefined]);
    expect(chainsIn(CONLL)).toEqual([[["AdaKing", "her"], ["herhat"]]]);
  });

  it("works out whether JSON offsets count code points or bytes", () => {
    for (const start of [2, 5]) {
      const line = JSON.stringify({
        text: "🎉 Ada left",
        chains: [{ mentions: [{ start, end: start + 3, text: "Ada" }] }],
      });
      expect(chainsIn(line)).toEqual([[["Ada"]]]);
    }
  });

  it("streams gzip one byte at a time", async () => {
    const ids = [];
    for await (const { doc } of streamDocuments([...gzipSync(CONLL + CONLL)].map((byte) => Uint8Array.of(byte))))
      ids.push(doc.id);
    expect(ids).toEqual(["talk_1", "talk_1"]);
    await expect(streamDocuments([gzipSync(CONLL).subarray(0, 50)]).next()).rejects.toThrow(/cut short/);
  });

  it.each([
    [CONLL.replace("* 1)", "* -"), /^f:5: "\(1" opens a mention that never closes; /],
    [CONLL.replace("* (0\n", "* -\n"), /^f:3: "0\)" closes a mention that never opened; /],
    [CONLL.replace("(VP* - - - Bob", "(VP*"), /^f:4: this row has 8 columns/],
    [CONLL.slice(0, 120), /^f:\d: the document begun on line 1 has no end/],
    [CONLLU.replace("fell\t_", "fell"), /^f:8: this row has 9 columns/],
    [CONLLU.replace("(e2[2/2]-object-1)", ""), /^f:7: .* lacks its last part/],
    [JSONLINES + JSONLINES.replace("2,2", "2,9"), /^f:2: the span "\[2, 9\]" does not lie within/],
    [JSON_LINE + JSON_LINE.slice(0, 30), /^f:2: this is not valid JSON/],
  ])("says where a file is bad (%#)", (content, message) =>
    expect(() => readDocuments(content, { file: "f" })).toThrow(message),
  );

  it("goes on past bad records when asked to", () => {
    const lines = [];
    const content = `${JSON_LINE}{"id":"cut\n{"id":"b"}\nnonsense\n${JSON_LINE}`;
    expect(readDocuments(content, { onError: ({ at }) => lines.push(at.line) })).toHaveLength(2);
    expect(lines).toEqual([2, 3, 4]);
  });

  it.each(Object.entries(SAMPLES))("gives a result or one of our errors for mutations of %s", (format, content) => {
    const mutation = fc.tuple(
      fc.nat(content.length),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'()[]{}|-_.,:"#\t\n 019e/='), maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(mutation, { maxLength: 3 }), (mutations) => {
        const mutated = mutations.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          content,
        );
        try {
          for (const to of Object.keys(SAMPLES)) writeDocuments(readDocuments(mutated, { format }), to);
        } catch (error) {
          expect(isCorefError(error), error.stack).toBe(true);
        }
      }),
      { numRuns: 1500 },
    );
  });
});

describe("writing", () => {
  it.each(Object.keys(SAMPLES).flatMap((from) => Object.keys(SAMPLES).map((to) => [from, to])))(
    "keeps the chains from %s to %s",
    (from, to) => {
      expect(chainsIn(writeDocuments(readDocuments(SAMPLES[from]), to))).toEqual(chainsIn(SAMPLES[from]));
    },
  );

  it("warns of exactly what spans cannot hold", () => {
    const warnings = [];
    writeDocuments(readDocuments(CONLLU), "conll", { onWarning: (message) => warnings.push(message) });
    expect(warnings).toEqual([
      expect.stringMatching(/^gaps: a zero mention after word 2/),
      expect.stringMatching(/discontinuous mention keeps only "hat"/),
    ]);
  });

  it("leaves out a mention that crosses its own chain, and says so", () => {
    const warnings = [];
    const crossing = withChains(readDocuments(CONLL)[0], [
      [
        { start: 0, end: 3 },
        { start: 2, end: 5 },
      ],
    ]);
    expect(chainsIn(writeDocuments([crossing], "conll", { onWarning: (message) => warnings.push(message) }))).toEqual([
      [["AdaKinglost"]],
    ]);
    expect(warnings).toHaveLength(1);
  });

  it("keeps a CoNLL-U file's other columns under new chains, with ids that are unique in the file", () => {
    const relabelled = withChains(readDocuments(CONLLU)[0], [[{ start: 0, end: 3 }]]);
    const written = writeDocuments([relabelled, relabelled], "conllu");
    expect(written.match(/\(e\d+/g)).toEqual(["(e1", "(e2"]);
    expect(written).toContain("\tOther=kept\n");
    expect(written).toContain(row("1-2", "Ada's"));
  });
});

describeWithShared("the open corpora", () => {
  const files = (folder, ending) =>
    readdirSync(sharedPath("corpora", folder))
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(sharedPath("corpora", folder, name), "utf8"));

  it.each([
    ["gum/dep", ".conllu"],
    ["gum/coref/ontogum/conllu", ".conllu"],
    ["litbank/coref/conll", ".conll"],
    ["winobias", "_conll"],
  ])("loads and converts all of %s", (folder, ending) => {
    files(folder, ending).forEach((content, index) => {
      const documents = readDocuments(content);
      expect(documents.every(({ chains }) => chains.length > 0)).toBe(true);
      if (ending === ".conllu") expect(writeDocuments(documents, "conllu").trimEnd() === content.trimEnd()).toBe(true);
      if (index % 20 > 0) return;
      for (const to of Object.keys(SAMPLES))
        expect(chainsIn(writeDocuments(documents, to))).toEqual(documents.map(phrases));
    });
  });
});
