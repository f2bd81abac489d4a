import { expect, it } from "vitest";
import { applyChanges } from "../src/edits.js";
import { newOffset, oldOffset } from "../src/index.js";

it("maps offsets both ways around and inside edits", () => {
  const { text, edits } = applyChanges("so he met her too", [
    { start: 10, end: 13, replacement: "Jo", confidence: 1 },
    { start: 3, end: 5, replacement: "Oliver", confidence: 1 },
  ]);
  expect(text).toBe("so Oliver met Jo too");
  expect([0, 3, 4, 5, 6, 14].map((offset) => newOffset(edits, offset))).toEqual([0, 3, 3, 9, 10, 17]);
  expect([7, 10, 17].map((offset) => oldOffset(edits, offset))).toEqual([3, 6, 14]);
});
