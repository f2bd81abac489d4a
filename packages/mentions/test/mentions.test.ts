import { textOf, wordTable } from "@coref/core";
import { load } from "@coref/english";
import { parsed } from "@coref/testing";
import { expect, it } from "vitest";
import { headsOf } from "../src/spans/heads.js";
import { spanByRules } from "../src/spans/rules.js";

it.each([
  ["in/IN/3/case her/PRP$/3/nmod:poss hat/NN/0/root ././3/punct", ["her", "her hat"]],
  ["Ada/NNP/3/nmod:poss 's/POS/1/case cat/NN/0/root", ["Ada 's", "Ada 's cat"]],
  ["Ada/NNP/0/root and/CC/3/cc Bob/NNP/1/conj", ["Ada and Bob", "Ada", "Bob"]],
  ["She/PRP/4/nsubj is/VBZ/4/cop a/DT/4/det poet/NN/0/root", ["She", "a poet"]],
  ["Ada/NNP/0/root (/-LRB-/3/punct poet/NN/1/appos )/-RRB-/3/punct", ["Ada ( poet )", "poet"]],
  ["men/NNS/0/root who/WP/3/nsubj left/VBD/1/acl:relcl", ["men who left"]],
])("finds the maximal phrases of %s", (tree, expected) => {
  const doc = parsed(tree);
  const table = wordTable(doc);
  expect(headsOf(table, 0, doc.tokens.length).map((head) => textOf(doc, spanByRules(table, head)))).toEqual(expected);
});

const pipeline = await load();
function traitsOf(text, phrase) {
  const { doc, mentions } = pipeline.analyse(text, { system: "heuristic" });
  return mentions.findLast((mention) => textOf(doc, mention) === phrase).traits;
}

it.each([
  ["The nurse met the engineer.", "The nurse", { gender: "unknown", entityType: "person", number: "singular" }],
  ["My aunt flew to Paris.", "My aunt", { gender: "female", animacy: "animate" }],
  ["My aunt flew to Paris.", "Paris", { gender: "neuter", entityType: "place" }],
  ["Mr. Darcy came. Darcy bowed.", "Darcy", { gender: "male", name: { family: "darcy", given: "" } }],
  ["Lizzy laughed.", "Lizzy", { name: { canonical: "elizabeth" } }],
  ['"I agree," said Mrs. Cole.', "I", { person: 1, voice: { quoted: true, speakerName: "mrs cole" } }],
  ['"Come," said Ann.\n\n"Why?" asked Bob.\n\n"I know a place."', "I", { voice: { speakerName: "ann" } }],
])("in %j, describes %j", (text, phrase, expected) => expect(traitsOf(text, phrase)).toMatchObject(expected));
