import { createHash } from "node:crypto";
import { candidatePairs, featuresOf } from "@coref/features";
import { expect, it } from "vitest";
import { load } from "../src/index.js";

const TEXT = `Dr. Ada King, the head of the Coastal Water Authority, met two farmers in Leeds on Monday. "I know your fields are dry,"
she told them. The farmers blamed the CWA. That angered King, who defended herself and her staff. It was a long meeting.`;

// A saved model means what its features mean. If this fails and the bundled model is unchanged, add a feature set and keep
// this one as it was. If only the bundled parser or mention detector has changed, update the digest.
it("keeps feature set 1", async () => {
  const { doc, mentions } = (await load()).analyse(TEXT);
  const pairs = candidatePairs(doc, mentions);
  const { ofPairs, ofMentions } = featuresOf(pairs, 1);
  const digest = createHash("sha256").update(pairs.antecedent).update(ofPairs).update(ofMentions).digest("hex");
  expect(digest.slice(0, 16)).toMatchInlineSnapshot(`"5434a89f0b0ebf0a"`);
});
