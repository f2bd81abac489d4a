import { isUtf8 } from "node:buffer";
import { CorefError } from "@coref/core";

const SIGNATURES: readonly (readonly [RegExp, string, string])[] = [
  [/^%PDF-/, "a PDF", "extract its text first, for example with pdftotext"],
  [/^PK\cC\cD/, "a Word file or another zip archive", "save it as plain text, or unpack it"],
  [/^\xd0\xcf\cQ\xe0/, "a Word or Office file", "save it as plain text"],
  [/^\{\\rtf/, "an RTF file", "save it as plain text"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "an image", "give a text file"],
  [/^COREFMDL/, "a model", "give it with --model"],
];

const HEAD_BYTES = 4096;
/** A line longer than this is decoded in parts. */
const LONGEST_LINE = 1 << 20;

/** UTF-16 or UTF-32, by the byte order mark or by where English puts its zero bytes. */
function wideEncoding(head: Buffer): string | undefined {
  const mark = head.toString("hex", 0, 4);
  if (mark === "fffe0000" || mark === "0000feff") return mark === "fffe0000" ? "utf32le" : "utf32be";
  const looksLike = (low: number): boolean => {
    const units = head.length >> 1;
    let plain = 0;
    for (let at = 0; at < 2 * units; at += 2)
      if (head[at + 1 - low] === 0 && head[at + low]! >= 9 && head[at + low]! < 127) plain++;
    return plain > 0.7 * units;
  };
  if (mark.startsWith("fffe") || looksLike(0)) return "utf16le";
  return mark.startsWith("feff") || looksLike(1) ? "utf16be" : undefined;
}

function refuseBinary(head: Buffer, file: string): void {
  const start = head.toString("latin1", 0, 16);
  const controls = head.filter((byte) => byte < 7 || (byte > 13 && byte < 26)).length;
  const [, kind, hint] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (kind || head.includes(0) || controls > 2 + head.length / 50) {
    throw new CorefError("binary", `this is ${kind ?? "a binary file"}, not text`, hint ?? "give a text file", {
      file,
    });
  }
}

/** Each line is UTF-8 if it can be, and Windows-1252 if not. */
async function decodeLines(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return bytes.toString("utf8");
  const { default: iconv } = await import("iconv-lite");
  const lines = bytes
    .toString("latin1")
    .split("\n")
    .map((line) => Buffer.from(line, "latin1"));
  return lines.map((line) => (isUtf8(line) ? line.toString("utf8") : iconv.decode(line, "windows-1252"))).join("\n");
}

function safeEnd(bytes: Buffer): number {
  if (bytes.length < LONGEST_LINE) return bytes.lastIndexOf(10) + 1;
  let end = bytes.length - 1;
  while (end > bytes.length - 4 && (bytes[end]! & 0xc0) === 0x80) end--;
  return end;
}

/** Text from bytes as people save them. Binary files are refused. */
export async function* decodeText(chunks: AsyncIterable<Uint8Array>, file: string): AsyncGenerator<string> {
  let pending = Buffer.alloc(0);
  let wide: { write(bytes: Buffer): string; end(): string | undefined } | undefined;
  let started = false;
  async function take(isLast: boolean): Promise<string> {
    if (!started) {
      const head = pending.subarray(0, HEAD_BYTES);
      const encoding = wideEncoding(head);
      if (encoding) wide = (await import("iconv-lite")).default.getDecoder(encoding as "utf16le");
      else refuseBinary(head, file);
      started = true;
    }
    const ready = pending.subarray(0, wide || isLast ? pending.length : safeEnd(pending));
    pending = pending.subarray(ready.length);
    return wide ? wide.write(ready) + (isLast ? (wide.end() ?? "") : "") : decodeLines(ready);
  }
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    if (started || pending.length >= HEAD_BYTES) yield await take(false);
  }
  yield await take(true);
}
