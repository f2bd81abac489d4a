import { expect, it } from "vitest";
import { conformance } from "../src/index.js";

const byGender = ({ mentions, antecedent, anaphor }) =>
  Float32Array.from(antecedent, (earlier, pair) =>
    mentions[earlier]?.traits.gender === mentions[anaphor[pair]].traits.gender ? 0.9 : 0.1,
  );
const model = (score) => ({ score, save: () => Uint8Array.of(1) });
const sound = { id: "gender", version: 1, train: () => model(byGender), load: () => model(byGender) };

function failures(plugin) {
  return conformance(plugin).flatMap(({ name, run }) => {
    try {
      run();
      return [];
    } catch {
      return [name];
    }
  });
}

it("passes a sound plug-in", () => expect(failures(sound)).toEqual([]));

let trainings = 0;
const scaled = (factor) => model((pairs) => byGender(pairs).map((score) => score * factor));

it.each([
  ["gives a probability for each pair", { train: () => scaled(2) }],
  ["learns from the labels", { train: () => scaled(0) }],
  ["trains alike from the same seed", { train: () => scaled(1 / ++trainings) }],
  ["scores alike after saving and loading", { load: () => scaled(0.5) }],
  [
    "scores a block as it does the whole",
    { train: () => model((pairs) => scaled(1 / pairs.anaphor.length).score(pairs)) },
  ],
])("fails one that breaks: %s", (name, fault) => expect(failures({ ...sound, ...fault })).toContain(name));
