import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { temporaryFolder } from "@coref/testing";
import { expect, it } from "vitest";
import { readInputs, writeAtomically } from "../src/index.js";

const folder = temporaryFolder();
const TEXT = "Zoë said “hello” — twice.\n";

async function read(bytes, options) {
  writeFileSync(join(folder, "input"), bytes);
  return (await readInputs([join(folder, "input")], options))[0].doc.text;
}

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["Windows-1252", Buffer.from("Zo\xeb said \x93hello\x94 \x97 twice.\n", "latin1")],
  ["gzip", gzipSync(TEXT)],
])("reads %s", async (_, bytes) => expect(await read(bytes)).toBe(TEXT));

it("cuts no character in a line of megabytes", async () =>
  expect((await read("é🎉".repeat(400_000))) === "é🎉".repeat(400_000)).toBe(true));

it.each([
  ["%PDF-1.7\n", /a PDF, not text; extract/],
  ["PK\x03\x04word/", /Word file/],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", /binary file/],
])("refuses %j", (content, message) => expect(read(Buffer.from(content, "latin1"))).rejects.toThrow(message));

it("refuses a missing path and an oversized document", async () => {
  await expect(readInputs([join(folder, "absent")])).rejects.toThrow(/absent: no such file or folder; /);
  await expect(read(TEXT, { maxSize: 5 })).rejects.toThrow(/limit of 5/);
});

it("walks folders in order, past hidden files and looping links", async () => {
  const root = join(folder, "tree");
  mkdirSync(join(root, "b"), { recursive: true });
  for (const name of ["c.txt", "a.txt", "b/d.txt", ".hidden"]) writeFileSync(join(root, name), name);
  symlinkSync(root, join(root, "b/loop"));
  expect((await readInputs([root])).map(({ doc }) => doc.id)).toEqual(["a", "d", "c"]);
});

it("leaves the old file, and nothing else, when writing fails", async () => {
  const root = join(folder, "out");
  mkdirSync(root);
  await writeAtomically(join(root, "file"), "old");
  async function* failing() {
    yield "new";
    throw new Error("halfway");
  }
  await expect(writeAtomically(join(root, "file"), failing())).rejects.toThrow("halfway");
  expect([readdirSync(root), readFileSync(join(root, "file"), "utf8")]).toEqual([["file"], "old"]);
});
