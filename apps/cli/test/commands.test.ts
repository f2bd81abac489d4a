import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coref, repoPath, start, startCoref, storyCorpus, temporaryFolder } from "@coref/testing";
import { describe, expect, it } from "vitest";

const folder = temporaryFolder();
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const TEXT = "Ada left. She ran.";
const [text, key] = [file("ada.txt", TEXT), file("key.jsonl", storyCorpus(9))];
const json = async (...args) => JSON.parse((await coref(...args)).stdout);

describe("resolving", () => {
  it("runs from npm start, with only the result on standard output", async () => {
    const { stdout } = await start("npm", ["start", "--silent", "--", text], repoPath()).finished;
    expect(stdout).toBe("[Ada]0 left. [She]0 ran.\n\n0  Ada: Ada · She\n");
  });

  it("reads standard input, and counts offsets as asked", async () => {
    const { child, finished } = startCoref("resolve", "-", "--to", "json", "--offsets", "byte");
    child.stdin.end(`🎉 ${TEXT}`);
    expect(JSON.parse((await finished).stdout).chains[0].mentions.map(({ start: at }) => at)).toEqual([5, 15]);
  });

  it("rewrites and explains", async () => {
    expect((await coref("rewrite", text)).stdout).toBe("Ada left. Ada ran.");
    expect((await json("rewrite", text, "--to", "json", "--annotate")).edits).toMatchObject([
      { start: 10, replacement: "She [Ada]" },
    ]);
    expect((await coref("explain", text)).stdout).toMatch(
      /"She" \(at 10\) → "Ada" \(at 0\), confidence 0\.\d\d\n[^]*runner-up: no antecedent/,
    );
  });

  it.each(["conll", "conllu", "jsonlines", "json"])("writes %s that scores against its input", async (to) => {
    const response = join(folder, `response.${to}`);
    await coref("resolve", key, "--to", to, "-o", response);
    const { stdout, stderr } = await coref("score", key, response, "--json");
    expect(stderr).toBe("");
    expect(JSON.parse(stdout).conll).toBe((await json("evaluate", key, "--json")).conll);
    expect(JSON.parse(stdout).conll).toBeGreaterThan(0.8);
  });

  it.each(["pretty", "json", "conll", "conllu", "jsonlines", "html"])(
    "lets no terminal escape through in %s",
    async (to) => {
      const { stdout, status } = await coref("resolve", "--text", "Ada \x1b[2J\x9b left. She ran.", "--to", to);
      expect([status, stdout.includes("\x1b"), stdout.includes("\x9b")]).toEqual([0, false, false]);
    },
  );
});

describe("failing", () => {
  const model = readFileSync(repoPath("packages/english/assets/english.coref"));
  it.each([
    [["resolve", join(folder, "absent.txt")], 1, /absent.txt: no such file/],
    [["resolve", file("paper.pdf", "%PDF-1.4")], 1, /paper.pdf: this is a PDF/],
    [["resolve", text, "--max-size", "5"], 1, /ada.txt: .*raise --max-size/],
    [["resolve", text, "--model", file("cut.coref", model.subarray(0, 9999))], 1, /cut.coref: the model is damaged/],
    [["resolve", text, "--plugin", "absent"], 1, /plug-in "absent" cannot be loaded/],
    [["resolve", text, "-o", join(folder, "absent/out")], 1, /no such file or folder/],
    [["resolve", text, "--system", "best"], 2, /no system "best"; use one of entity-centric/],
    [
      ["score", key, file("short.jsonl", storyCorpus(9).replace('"him",".', '"him'))],
      1,
      /"story0" has 17 words in the key and 16 in the response/,
    ],
    [["train", text, "-o", join(folder, "never")], 1, /no chains in/],
    [["train", "--system", "em", text, "--labelled", text, "-o", join(folder, "never")], 1, /no chains in/],
  ])("says why in one line (%#)", async (args, status, message) => {
    expect(await coref(...args)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`^coref: .*${message.source}.*\\n$`)),
    });
  });

  it("exits with 2 for a bad flag", async () => expect((await coref("resolve", "--to", "pdf")).status).toBe(2));

  it("goes on past a bad file among several", async () => {
    expect(await coref("resolve", join(folder, "paper.pdf"), text, "--to", "json")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('"id":"ada"'),
    });
  });
});

describe("scoring", () => {
  const partial = file("partial.jsonl", storyCorpus(8).replace(/"clusters":.*/, '"clusters":[]}'));

  it("names what is missing", async () => {
    const { stderr } = await coref("score", key, partial);
    expect(stderr).toMatch(/missing from the response.*"story8"\n.*no coreference annotation: "story0"/);
  });

  it("compares two responses, and lists errors in context", async () => {
    expect((await json("score", key, key, "--against", partial, "--json")).comparison.conll.difference).toBeGreaterThan(
      0.1,
    );
    expect((await coref("score", key, partial, "--errors")).stdout).toContain("story0: …Ada met Alan . [She]* bought");
  });

  it("takes scorer.pl's arguments", async () => {
    const { stdout } = await start(process.execPath, [
      repoPath("apps/cli/bin/coref-scorer.js"),
      "muc",
      key,
      partial,
      "story1",
    ]).finished;
    expect(stdout).toContain("Coreference: Recall: (5 / 5) 100%\tPrecision: (5 / 5) 100%\tF1: 100%\n");
  });
});

describe("training", () => {
  it.each([[[]], [["--system", "em"]], [["--system", "haghighi-klein"]]])(
    "saves a model that works, with %j",
    async (flags) => {
      const model = join(folder, `model${flags[1]}`);
      expect((await coref("train", key, "-o", model, ...flags)).status).toBe(0);
      expect(existsSync(model)).toBe(true);
      const conll = async (...system) => (await json("evaluate", key, "--model", model, "--json", ...system)).conll;
      expect(await conll()).toBeGreaterThan((await conll("--system", "heuristic")) + 0.2);
    },
  );
});
