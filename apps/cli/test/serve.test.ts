import { once } from "node:events";
import { request } from "node:http";
import { coref, serve, storyCorpus, until } from "@coref/testing";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

let server;
beforeAll(async () => (server = await serve("--jobs", "2", "--max-queue", "8", "--max-size", "1MB")));
afterAll(() => server.child.kill());

const post = (route, body, url = server.url) =>
  fetch(`${url}/v1/${route}`, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
const answer = async (...args) => (await post(...args)).json();

it("listens on loopback, and answers as the command line does", async () => {
  const text = "Ada left. She ran.";
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await answer("resolve", { text })).toEqual(
    JSON.parse((await coref("resolve", "--text", text, "--to", "json")).stdout),
  );
  expect((await answer("rewrite", { text })).text).toBe("Ada left. Ada ran.");
  expect((await answer("score", { key: [["a", "b", "c"]], response: [["a", "b"]] })).muc.recall).toBe(0.5);
  expect((await answer("score", { key: storyCorpus(2), response: storyCorpus(2) })).conll).toBe(1);
  expect(Object.keys((await (await fetch(`${server.url}/openapi.json`)).json()).paths)).toEqual([
    "/v1/resolve",
    "/v1/rewrite",
    "/v1/score",
    "/health",
  ]);
});

it.each([
  ["{", /not valid JSON/],
  [{ text: 3 }, /^text: /],
  [{ text: "", system: "best" }, /no system "best"/],
])("gives 400 and the cause for %j", async (body, cause) => {
  const response = await post("resolve", body);
  expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringMatching(cause)]);
});

it("gives 413 before the body is sent", async () => {
  const sending = request(`${server.url}/v1/resolve`, { method: "POST", headers: { "Content-Length": 2_000_000 } });
  sending.on("error", () => undefined).flushHeaders();
  expect((await once(sending, "response"))[0].statusCode).toBe(413);
  sending.destroy();
});

it("gives 1,000 requests from 32 clients their own answer or a 503, and logs none", async () => {
  const statuses = new Set();
  let next = 0;
  const client = async () => {
    for (let id = next++; id < 1000; id = next++) {
      const response = await post("rewrite", { text: `Ada left in ${1000 + id}. She ran.` });
      const body = await response.json();
      statuses.add(response.status);
      if (response.status === 503) expect(response.headers.get("Retry-After")).toBe("1");
      else expect(body.text).toBe(`Ada left in ${1000 + id}. Ada ran.`);
    }
  };
  await Promise.all(Array.from({ length: 32 }, client));
  expect([...statuses].sort()).toEqual([200, 503]);
  expect(server.output.stdout + server.output.stderr).not.toContain("Ada");
});

it("answers /health during a long request, and finishes that request after SIGTERM", async () => {
  const own = await serve("--jobs", "1", "--max-queue", "0");
  onTestFinished(() => own.child.kill("SIGKILL"));
  const send = async (body) => {
    const response = await post("resolve", body, own.url);
    return { status: response.status, body: await response.json() };
  };
  let finished = false;
  const long = until(async () =>
    (({ status, body }) => status === 200 && body)(await send({ text: "Ada left. She ran. ".repeat(20_000) })),
  ).finally(() => (finished = true));
  await until(async () => (await send("{")).status === 503);
  expect([(await fetch(`${own.url}/health`)).status, finished]).toEqual([200, false]);
  own.child.kill("SIGTERM");
  expect((await long).chains.length).toBeGreaterThan(0);
  expect((await own.finished).status).toBe(0);
});
