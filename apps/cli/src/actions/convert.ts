import type { Resolved } from "@coref/core";
import { createWriter, type Format } from "@coref/corpus";
import { PAGE_END, PAGE_START, pageSection } from "@coref/render";
import type { InputFlags, OutputFlags } from "../flags.js";
import { emit, inputDocuments } from "../io.js";
import { warn } from "../messages.js";

interface Flags extends InputFlags, OutputFlags {
  readonly to: Format | "html";
}

async function* converted(inputs: readonly string[], flags: Flags): AsyncGenerator<string> {
  const { to } = flags;
  const write = createWriter(to === "html" ? "json" : to, { onWarning: warn });
  if (to === "html") yield PAGE_START;
  for await (const document of inputDocuments(inputs, flags, true)) {
    yield to === "html"
      ? pageSection(JSON.parse(write({ ...document, source: undefined })) as Resolved)
      : write(document);
  }
  if (to === "html") yield PAGE_END;
}

export function convert(inputs: readonly string[], flags: Flags): Promise<void> {
  return emit(flags, converted(inputs, flags));
}
