import { conformance } from "@coref/pairwise-conformance";
import { it } from "vitest";
import { plugin } from "../src/index.js";

for (const { name, run } of conformance(plugin)) it(name, run);
