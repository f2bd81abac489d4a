import { readFileSync } from "node:fs";
import { readDocuments } from "@coref/corpus";
import { summarise } from "@coref/metrics";
import { describeWithShared, sharedPath } from "@coref/testing";
import { expect, it } from "vitest";
import { compareCorpora, REFERENCE_METRICS, referenceTotals } from "../src/index.js";

const text = (folder, name) => readFileSync(sharedPath("scorer-cases", folder, name), "utf8");

function talliesOf(folder, key, response, options = {}) {
  const [keys, responses] = [key, response].map((file) => readDocuments(text(folder, file), { file }));
  return compareCorpora(keys, responses, options).map(({ tally }) => tally);
}

function disagreements(name, ours, official) {
  return Object.entries(official).flatMap(([metric, parts]) =>
    Object.entries(parts)
      .filter(([part, percent]) => !(Math.abs(100 * ours[metric][part] - percent) <= 0.01 + 1e-9))
      .map(([part, percent]) => `${name} ${metric} ${part}: ${(100 * ours[metric][part]).toFixed(2)}, not ${percent}`),
  );
}

describeWithShared("the official scorers' answers", () => {
  it("agrees with scorer.pl on every case", () => {
    const cases = Object.entries(JSON.parse(text("conll", "expected.json")));
    expect(cases.length).toBeGreaterThan(30);
    expect(
      cases.flatMap(([file, { key, scores }]) => disagreements(file, summarise(talliesOf("conll", key, file)), scores)),
    ).toEqual([]);
  });

  it("agrees with corefud-scorer on every case", () => {
    const cases = JSON.parse(text("corefud", "expected.json"));
    expect(cases.length).toBeGreaterThan(150);
    const wrong = cases.flatMap(({ key, response, match, singletons, scores }) =>
      disagreements(
        `${response} ${match} ${singletons}`,
        summarise(talliesOf("corefud", key, response, { match, singletons })),
        scores,
      ),
    );
    expect(wrong).toEqual([]);
  });

  it.each(["TC-A-4", "ontogum-dev-1"])("lays out %s as scorer.pl does", (name) => {
    const response = `${name}.response`;
    const tallies = talliesOf("conll", JSON.parse(text("conll", "expected.json"))[response].key, response);
    const all = REFERENCE_METRICS.map((metric) => `\nMETRIC ${metric}:\n${referenceTotals(metric, tallies)}`).join("");
    expect(`version: 8.01\n${all}`).toBe(text("conll", `${name}.all.stdout`));
    expect(`version: 8.01\n${referenceTotals("muc", tallies)}`).toBe(text("conll", `${name}.muc.stdout`));
  });
});
