import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { coref, describeNeeding, findProgram, serve, storyCorpus, temporaryFolder } from "@coref/testing";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");
const folder = temporaryFolder();
const MARKUP =
  'Ada wrote <script>document.title = "run"</script> and <img src=x onerror="document.title = 1">. She ran.';

/** Set COREF_SCREENSHOTS to a folder to keep pictures of the pages. */
const picture = (page, name) =>
  process.env.COREF_SCREENSHOTS && page.screenshot({ path: join(process.env.COREF_SCREENSHOTS, `${name}.png`) });

describeNeeding("Chromium", executablePath !== undefined, "in a browser", () => {
  let browser, server;
  beforeAll(
    async () => ([browser, server] = await Promise.all([chromium.launch({ executablePath }), serve("--jobs", "1")])),
  );
  afterAll(() => (server.child.kill(), browser.close()));

  async function open(url, width = 1100) {
    const page = await browser.newPage({ viewport: { width, height: 720 } });
    const [faults, requests] = [[], []];
    page
      .on("pageerror", (error) => faults.push(error.message))
      .on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.context().on("request", (request) => requests.push(request.url()));
    await page.goto(url);
    await page.waitForSelector(".mention");
    return { page, faults, requests };
  }
  const mention = (page, text) => page.locator(".mention").getByText(text, { exact: true }).first();

  it("lights up a chain, explains a link, and switches systems", async () => {
    const { page, faults } = await open(server.url);
    await mention(page, "she").click();
    await page.waitForSelector(".why table");
    expect(await page.locator(".text .lit").allTextContents()).toEqual(expect.arrayContaining(["Ada Lovelace", "she"]));
    expect(await page.textContent(".why")).toMatch(/Confidence 0\.\d\d[^]*Runners-up/);
    expect(await page.locator(".mention .mention").count()).toBeGreaterThan(0);
    await picture(page, "demo");
    await page.selectOption("#system", "heuristic");
    await mention(page, "she").waitFor({ state: "detached" });
    expect(faults).toEqual([]);
  });

  it("rewrites and downloads a file's text, which stays text and stays in the page", async () => {
    const { page, requests } = await open(server.url);
    const before = requests.length;
    await page.setInputFiles("#file", {
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\uFEFF${MARKUP}`, "utf16le"),
    });
    await mention(page, "Ada").waitFor();
    await page.check("#show-rewritten");
    expect(await page.innerText("#rewritten")).toBe(MARKUP.replace("She", "Ada"));
    const saved = async (button) =>
      readFileSync(await (await Promise.all([page.waitForEvent("download"), page.click(button)]))[0].path(), "utf8");
    expect(JSON.parse(await saved("#save-json")).chains).toEqual(
      JSON.parse((await coref("resolve", "--text", MARKUP, "--to", "json")).stdout).chains,
    );
    expect(await saved("#save-conll")).toMatch(/^#begin document.*\n.*\tAda\t.*\(0\)\n/);
    expect([await page.title(), requests.slice(before).filter((url) => url.startsWith("http"))]).toEqual([
      expect.stringContaining("coref"),
      [],
    ]);
  });

  it("works by keyboard at the width of a phone", async () => {
    const { page } = await open(server.url, 360);
    await page.focus("#save-conll");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.waitForSelector(".why table");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
    await picture(page, "phone");
  });

  it("writes one file with the same view, and the errors against a key", async () => {
    const [key, html, unsafe] = ["key.jsonl", "view.html", "unsafe.html"].map((name) => join(folder, name));
    writeFileSync(key, storyCorpus(1).replace(",[15,15]", ""));
    await coref("resolve", key, "--to", "html", "--key", key, "-o", html);
    const { page, faults, requests } = await open(pathToFileURL(html).href);
    await mention(page, "She").click();
    expect(await page.textContent(".why h2")).toBe("“She” → “Ada”");
    expect(await page.locator(".mention.wrong").allTextContents()).toEqual(["him"]);
    expect([faults, requests.length]).toEqual([[], 1]);
    await picture(page, "file");

    await coref("resolve", "--text", MARKUP, "--to", "html", "-o", unsafe);
    await page.goto(pathToFileURL(unsafe).href);
    expect([await page.textContent(".text"), await page.title()]).toEqual([MARKUP, "Coreference chains"]);
  });
});
