import { once } from "node:events";
import { appendFileSync, copyFileSync, existsSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import {
  coref,
  describeNeeding,
  findProgram,
  start,
  startCoref,
  storyCorpus,
  temporaryFolder,
  until,
} from "@coref/testing";
import { beforeAll, expect, it, onTestFinished } from "vitest";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), "utf8");
const sizeOf = (name) => statSync(at(name), { throwIfNoEntry: false })?.size ?? 0;
const record = (id, text = `Ada left in ${id}. She ran home and fed her cat. `.repeat(8)) =>
  `${JSON.stringify({ id, text })}\n`;
const batch = (output, ...flags) => ["batch", at("input.jsonl"), "-o", at(output), ...flags];

beforeAll(async () => {
  writeFileSync(at("input.jsonl"), Array.from({ length: 900 }, (_, id) => record(`d${id % 890}`)).join(""));
  await coref(...batch("expected", "--jobs", "1"));
});

it("writes what resolve does, whatever --jobs is", async () => {
  await coref(...batch("two", "--jobs", "2"));
  expect(read("expected").split("\n")).toHaveLength(901);
  expect(read("two") === read("expected")).toBe(true);
  expect((await coref("resolve", at("input.jsonl"), "--to", "json")).stdout === read("expected")).toBe(true);
});

it("resumes after kill -9, even in the middle of a line", async () => {
  const first = startCoref(...batch("killed", "--jobs", "1"));
  await until(() => sizeOf("killed") > 5000);
  first.child.kill("SIGKILL");
  await first.finished;
  truncateSync(at("killed"), sizeOf("killed") - 100);
  expect(await coref(...batch("killed"))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/[1-9]\d* documents resolved, [1-9]\d* done before/),
  });
  expect(read("killed") === read("expected")).toBe(true);
  expect((await coref(...batch("killed"))).stderr).toContain("0 documents resolved, 900 done before");
});

it("refuses other options, and files that are not its own", async () => {
  for (const suffix of ["", ".progress"]) copyFileSync(at(`expected${suffix}`), at(`edited${suffix}`));
  appendFileSync(at("edited"), "my note\n");
  writeFileSync(at("mine"), "precious");
  expect(await coref(...batch("expected", "--system", "em"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("other options (system was entity-centric)"),
  });
  expect((await coref(...batch("edited"))).stderr).toContain("changed since");
  expect((await coref(...batch("mine"))).stderr).toContain("no batch wrote it");
  expect([read("mine"), read("edited").endsWith("my note\n"), existsSync(at("mine.progress"))]).toEqual([
    "precious",
    true,
    false,
  ]);
});

it("reports bad records and a crashed thread, and does the rest", async () => {
  const model = `{ score(pairs) { if (pairs.doc.id === "poison") process.exit(9); return new Float32Array(pairs.anaphor.length); }, save: () => Uint8Array.of(1) }`;
  writeFileSync(
    at("crash.mjs"),
    `const model = ${model}; export default { id: "crash", version: 1, train: () => model, load: () => model };`,
  );
  writeFileSync(at("stories.jsonl"), storyCorpus(3));
  writeFileSync(at("mixed.jsonl"), `${record("a")}{"id":"cut\n${record("poison")}{"id":"bare"}\n${record("b")}`);
  const plugin = ["--plugin", at("crash.mjs")];
  await coref("train", at("stories.jsonl"), "-o", at("crash.coref"), "--system", "crash", ...plugin);
  const { status, stderr } = await coref(
    "batch",
    at("mixed.jsonl"),
    "-o",
    at("mixed"),
    "--model",
    at("crash.coref"),
    ...plugin,
  );
  expect([
    status,
    read("mixed")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id),
  ]).toEqual([1, ["a", "b"]]);
  expect(stderr).toMatch(/mixed.jsonl:2: this is not valid JSON[^]*"bare" has no "text"[^]*poison: its thread crashed/);
  expect((await coref(...batch("expected", "--model", at("crash.coref"), ...plugin))).stderr).toContain(
    "another model",
  );
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

it("says that Redis does not answer, without the password", async () => {
  const silent = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => silent.close());
  const { status, stderr } = await coref(
    ...batch("nowhere", "--queue", `redis://:sesame@127.0.0.1:${silent.address().port}`),
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^coref: Redis at redis:\/\/127.0.0.1:\d+ cannot be reached .*\n$/),
  ]);
  expect(stderr).not.toContain("sesame");
});

const redisServer = findProgram("redis-server");

describeNeeding("redis-server", redisServer !== undefined, "on a queue", () => {
  async function ready(running, sign) {
    onTestFinished(() => void running.child.kill("SIGKILL"));
    await until(() => sign.test(running.output.stdout + running.output.stderr));
    return running;
  }
  const redis = (port) =>
    ready(
      start(redisServer, [
        "--bind",
        "127.0.0.1",
        "--port",
        `${port}`,
        "--dir",
        folder,
        "--appendonly",
        "yes",
        "--appenddirname",
        `${port}`,
      ]),
      /Ready to accept/,
    );
  const worker = (port, ...flags) =>
    ready(startCoref("worker", "--queue", `redis://127.0.0.1:${port}`, "--jobs", "1", ...flags), /Waiting for jobs/);

  it("equals the local run, with a worker killed and Redis restarted", async () => {
    const port = await freePort();
    const [server, doomed] = [await redis(port), await worker(port), await worker(port)];
    const producer = startCoref(...batch("queued", "--queue", `redis://127.0.0.1:${port}`));
    onTestFinished(() => void producer.child.kill("SIGKILL"));
    await until(() => sizeOf("queued") > 0);
    doomed.child.kill("SIGKILL");
    server.child.kill("SIGKILL");
    await server.finished;
    expect(sizeOf("queued")).toBeLessThan(sizeOf("expected"));
    await redis(port);
    expect((await producer.finished).status).toBe(0);
    expect(read("queued") === read("expected")).toBe(true);
    expect((await start("redis-cli", ["-p", `${port}`, "keys", "bull:coref-*:t*"]).finished).stdout.trim()).toBe("");
  });

  it("gets nothing from a worker with another model, and says so", async () => {
    const port = await freePort();
    writeFileSync(at("plain.txt"), "Ada left. She ran.");
    await coref("train", at("plain.txt"), "--system", "em", "-o", at("other.coref"));
    await redis(port);
    await worker(port, "--model", at("other.coref"));
    expect(await coref(...batch("refused", "--queue", `redis://127.0.0.1:${port}`))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a different model"),
    });
    expect(sizeOf("refused")).toBe(0);
  });
});
