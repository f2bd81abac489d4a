import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestAssignment } from "../src/assignment.js";
import { bootstrap, linkErrors, matchMentions, METRICS, pairedTest, score, scoreCorpus, tally } from "../src/index.js";

/** Some of the mentions 0–9, in up to five chains. */
const clustering = fc
  .array(fc.integer({ min: -1, max: 4 }), { maxLength: 10 })
  .map((labels) =>
    [0, 1, 2, 3, 4].map((id) => [...labels.keys()].filter((at) => labels[at] === id)).filter((chain) => chain.length),
  );
const common = (a, b) => a.filter((mention) => b.includes(mention)).length;
const bestByBruteForce = ([first, ...rest], columns, worth) =>
  first === undefined
    ? 0
    : Math.max(
        bestByBruteForce(rest, columns, worth),
        ...columns.map(
          (column) =>
            worth(first, column) +
            bestByBruteForce(
              rest,
              columns.filter((other) => other !== column),
              worth,
            ),
        ),
      );

describe("metrics", () => {
  it("gives the worked example of Pradhan et al. (2014)", () => {
    const { muc, bcub, ceafm, ceafe, blanc } = score([[..."abc"], [..."defg"]], [[..."ab"], [..."cd"], [..."fghi"]]);
    const found = [muc.f1, bcub.recall, bcub.precision, ceafm.recall, ceafm.precision, ceafe.recall, blanc.recall];
    [0.4, 35 / 84, 0.5, 4 / 7, 0.5, 0.65, (2 / 9 + 8 / 12) / 2].forEach((value, at) =>
      expect(found[at]).toBeCloseTo(value, 10),
    );
  });

  it("drops singletons in Ng's variant of CEAF", () => {
    const { muc, ceafm, ngCeaf } = score([[..."abc"], ["d"], ["e"]], [[..."ab"], [..."cd"], ["e"]]);
    [1 / 2, 4 / 5, 4 / 7].forEach((value, at) => expect([muc, ceafm, ngCeaf][at].f1).toBeCloseTo(value, 10));
  });

  it("scores a key against itself as 1", () =>
    fc.assert(
      fc.property(clustering, (chains) => {
        const key = [...chains, [20, 21]];
        for (const metric of METRICS) expect(score(key, key)[metric].f1).toBeCloseTo(1, 10);
      }),
    ));

  it("swaps recall and precision with the sides, and never gives NaN", () =>
    fc.assert(
      fc.property(clustering, clustering, (a, b) => {
        const [forward, back] = [score(a, b), score(b, a)];
        for (const metric of ["muc", "bcub", "ceafm", "ceafe", "lea"])
          expect(forward[metric].recall).toBeCloseTo(back[metric].precision, 10);
        expect(JSON.stringify(forward)).not.toContain("null");
      }),
    ));

  it("ignores order and labels", () =>
    fc.assert(
      fc.property(clustering, clustering, (a, b) => {
        const renamed = (chains) => chains.map((chain) => chain.map((mention) => [mention, 99]).reverse()).reverse();
        for (const metric of METRICS)
          expect(score(renamed(a), renamed(b))[metric].f1).toBeCloseTo(score(a, b)[metric].f1, 10);
      }),
    ));

  it("aligns chains as brute force does", () =>
    fc.assert(
      fc.property(clustering, clustering, (a, b) => {
        const { ceafm, ceafe } = tally(a, b);
        expect(ceafm.recallNumerator).toBe(bestByBruteForce(a, b, common));
        expect(ceafe.recallNumerator).toBeCloseTo(
          bestByBruteForce(a, b, (x, y) => (2 * common(x, y)) / (x.length + y.length)),
          10,
        );
      }),
    ));

  it("solves any small assignment as brute force does", () =>
    fc.assert(
      fc.property(fc.array(fc.nat(6), { minLength: 25, maxLength: 25 }), (weights) => {
        const edges = weights
          .map((weight, at) => ({ row: at % 5, column: Math.floor(at / 5), weight }))
          .filter(({ weight }) => weight > 2);
        const worth = (row, column) => edges.find((edge) => edge.row === row && edge.column === column)?.weight ?? 0;
        const all = [0, 1, 2, 3, 4];
        expect(bestAssignment(edges).reduce((total, { weight }) => total + weight, 0)).toBe(
          bestByBruteForce(all, all, worth),
        );
      }),
    ));

  it("adds counts over a corpus before dividing", () => {
    const documents = [
      { key: [[1, 2, 3, 4]], response: [[1, 2, 3, 4]] },
      { key: [[1, 2]], response: [] },
    ];
    expect(scoreCorpus(documents).muc.recall).toBe(3 / 4);
  });

  it("keeps a string apart from the pair that it spells, and refuses what is no mention", () => {
    expect(score([["1,2"]], [[[1, 2]]]).mentions.f1).toBe(0);
    expect(() => score([[{}]], [])).toThrow(/not a mention/);
    expect(() => score(["a"], [])).toThrow(/array of arrays/);
  });

  it("lists as many link errors as MUC counts", () =>
    fc.assert(
      fc.property(clustering, clustering, (a, b) => {
        const { muc } = tally(a, b);
        const count = (kind) => linkErrors(a, b).filter(({ error }) => error === kind).length;
        expect([count("missed"), count("wrong")]).toEqual([
          muc.recallDenominator - muc.recallNumerator,
          muc.precisionDenominator - muc.precisionNumerator,
        ]);
      }),
    ));
});

describe("matching", () => {
  it.each([
    ["exact", [2, 3], 3, false],
    ["partial", [2, 3], 3, true],
    ["partial", [3, 4], 3, false],
    ["head", [3, 4], 3, true],
    ["head", [1, 2, 3], 2, false],
  ])("%s match of words %j with head %i is %s", (match, words, head, matches) => {
    const { key, response } = matchMentions([[{ words: [1, 2, 3], head: 3 }]], [[{ words, head }]], { match });
    expect(key[0][0] === response[0][0]).toBe(matches);
  });
});

describe("resampling", () => {
  const key = [
    [1, 2, 3],
    [4, 5],
  ];
  const [perfect, poor] = [
    tally(key, key),
    tally(key, [
      [1, 4],
      [2, 5],
    ]),
  ];

  it("brackets the score, more tightly with more documents", () => {
    const interval = (count) => bootstrap(Array.from({ length: count }, (_, at) => (at % 2 ? perfect : poor))).muc;
    const [few, many] = [interval(10), interval(160)];
    expect(many.low < 0.55 && many.high > 0.55).toBe(true);
    expect(many.high - many.low).toBeLessThan((few.high - few.low) / 2);
  });

  it("comes near the exact chance of a sign test", () => {
    // Of the 16 ways to swap four documents, two give a difference as large.
    expect(pairedTest(Array(4).fill(perfect), Array(4).fill(poor), { samples: 5000 }).conll.p).toBeCloseTo(2 / 16, 1);
    expect(pairedTest([perfect, poor], [perfect, poor]).conll).toEqual({ difference: 0, p: 1 });
  });
});
