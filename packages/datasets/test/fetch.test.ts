import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { describeWithShared, sharedPath, temporaryFolder } from "@coref/testing";
import { expect, it, onTestFinished } from "vitest";
import { DATASETS, fetchDataset, loadGap, loadSplit } from "../src/index.js";

const folder = temporaryFolder();
const gap = DATASETS.find(({ name }) => name === "gap");

it("says how to get a corpus that is missing", () =>
  expect(() => loadSplit("ontogum", "dev", folder)).toThrow(/run "coref data fetch gum"/));

describeWithShared("the open corpora", () => {
  it("has the published splits", () => {
    const documents = loadSplit("ontogum", "dev", sharedPath("corpora"));
    expect([documents.length, documents.flatMap(({ doc }) => doc.tokens).length]).toEqual([30, 28_119]);
    const examples = loadGap("validation", sharedPath("corpora"));
    expect(
      examples.filter(({ text, pronoun }) => /^(s?he|hi[ms]|hers?)$/i.test(text.slice(pronoun.start, pronoun.end))),
    ).toHaveLength(454);
  });

  it("verifies downloads, resumes after a break, and mends a damaged file", async () => {
    let fault = "break";
    const asked = [];
    const server = createServer((request, response) => {
      const bytes = readFileSync(sharedPath("corpora/gap", basename(request.url)));
      asked.push(request.url);
      if (!fault || !request.url.endsWith("validation.tsv")) return response.end(bytes);
      if (fault === "tamper") return response.end(bytes.subarray(1));
      response
        .writeHead(200, { "Content-Length": bytes.length })
        .write(bytes.subarray(0, 999), () => response.destroy());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const run = () => fetchDataset(gap, { folder, mirror: `http://127.0.0.1:${server.address().port}` });

    await expect(run()).rejects.toThrow(/gap-validation.tsv could not be downloaded .* run this again to resume/);
    fault = "tamper";
    await expect(run()).rejects.toThrow(/checksum does not match/);
    expect(existsSync(join(folder, "gap/gap-validation.tsv"))).toBe(false);
    fault = undefined;
    expect(await run()).toMatchObject({ downloaded: 1, kept: 2 });
    writeFileSync(join(folder, "gap/LICENSE"), "damaged");
    expect(await run()).toMatchObject({ downloaded: 1, kept: 2 });
    expect(asked.at(-1)).toBe(
      "/google-research-datasets/gap-coreference/83135f26025cdd705c04f77e940d0c9201116b80/LICENSE",
    );
    expect(loadGap("validation", folder)).toHaveLength(454);
  });
});
