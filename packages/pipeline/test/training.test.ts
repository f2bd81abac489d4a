import { createHash } from "node:crypto";
import { readDocuments } from "@coref/corpus";
import { bundledModel } from "@coref/english";
import { storyCorpus } from "@coref/testing";
import { expect, it } from "vitest";
import { createPipeline, train, trainUnsupervised } from "../src/index.js";

const base = await bundledModel();
const documents = readDocuments(storyCorpus(6));
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

function spy(version = 1) {
  const leaks = [];
  const modelOf = (seen) => ({
    score: ({ doc, anaphor }) => (seen.has(doc.id) && leaks.push(doc.id), new Float32Array(anaphor.length).fill(0.5)),
    save: () => Uint8Array.of(1),
  });
  return {
    leaks,
    plugin: {
      id: "spy",
      version,
      train: (data) => modelOf(new Set(data.map(({ pairs }) => pairs.doc.id))),
      load: () => modelOf(new Set()),
    },
  };
}

it.each([3, "split"])("never stacks on scores of documents that a model was trained on (%s)", (stacking) => {
  const { leaks, plugin } = spy();
  const model = train({ base, documents, plugins: [plugin], systems: ["entity-centric"], stacking });
  const pipeline = createPipeline(model, { plugins: [plugin] });
  expect(leaks).toEqual([]);
  expect(pipeline.explain(pipeline.analyse("Ada left. She ran."), 1).chosen.scores.spy).toBe(0.5);
});

it("names a plug-in that is missing, too old, or wrong", () => {
  const model = train({ base, documents, plugins: [spy(2).plugin], systems: ["spy"] });
  const wrong = { ...spy(2).plugin, load: () => ({ score: () => Float32Array.of(7) }) };
  expect(() => createPipeline(model)).toThrow('needs the plug-in "spy"');
  expect(() => createPipeline(model, { plugins: [spy(1).plugin] })).toThrow("upgrade the plug-in");
  expect(() => createPipeline(model, { plugins: [wrong] }).resolve("Ada left.")).toThrow(
    '"spy" did not give one probability',
  );
});

it("makes one model from one seed", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => digest(train({ base, documents, seed, systems: ["ranking"] })));
  expect([again === first, other === first]).toEqual([true, false]);
});

it.each(["em", "haghighi-klein"])("reads no labels but those of the one document, in %s", (system) => {
  const learn = (corpus, labelled) =>
    digest(trainUnsupervised({ base, system, documents: readDocuments(corpus).map(({ doc }) => doc), labelled }));
  const unlabelled = storyCorpus(6).replace(/"clusters":.*/g, '"clusters":[]}');
  expect(learn(unlabelled, documents[0])).toBe(learn(storyCorpus(6), documents[0]));
  expect(learn(unlabelled, { ...documents[0], chains: documents[0].chains.slice(2) })).not.toBe(
    learn(unlabelled, documents[0]),
  );
});

it("takes noun phrases and entity types from OntoNotes columns", () => {
  const rows = [
    "Paris NNP (TOP(S(NP*) (PERSON)",
    "saw VBD (VP* *",
    "the DT (NP* *",
    "man NN *) *",
    "with IN (PP* *",
    "a DT (NP* *",
    "hat NN *))))) *",
  ];
  const body = rows.map((row, at) => `d 0 ${at} ${row.replace(/ (\S+)$/, " - - - - $1")} -\n`).join("");
  const { mentions } = createPipeline(base).analyse(
    readDocuments(`#begin document (d); part 0\n${body}#end document\n`)[0].doc,
  );
  expect(mentions.map(({ start, end }) => [start, end])).toEqual([
    [0, 1],
    [2, 4],
    [5, 7],
  ]);
  expect(mentions[0].traits.entityType).toBe("person");
});
