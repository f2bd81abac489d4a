/** The page would take too long to draw more. */
export const MOST_CHARACTERS = 2_000_000;

export const TOO_LONG = "is over the page's limit of 2 MB. Use the command line for it.";

/** A file's text, in UTF-8, UTF-16 or Windows-1252. */
export async function readText(file: File): Promise<string> {
  if (file.size > MOST_CHARACTERS) throw new Error(`${file.name} ${TOO_LONG}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.subarray(0, 2).join();
  if (mark === "255,254" || mark === "254,255")
    return new TextDecoder(mark === "255,254" ? "utf-16le" : "utf-16be").decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (bytes.includes(0) || /^(%PDF-|\{\\rtf)/.test(text))
    throw new Error(`${file.name} is not a text file. Save it as plain text first.`);
  return text.includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

export function download(name: string, content: string): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}
