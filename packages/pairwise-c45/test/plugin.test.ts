import { conformance } from "@coref/pairwise-conformance";
import { expect, it } from "vitest";
import { ATTRIBUTES } from "../src/attributes.js";
import { c45 } from "../src/index.js";

for (const { name, run } of conformance(c45)) it(name, run);

it("has Ng's number of attributes", () => expect(new Set(ATTRIBUTES.map(({ name }) => name)).size).toBe(34));
