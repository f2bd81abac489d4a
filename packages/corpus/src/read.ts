import { CorefError, isCorefError, rawDocument } from "@coref/core";
import { conllReader } from "./conll/read.js";
import { conlluReader } from "./conllu/read.js";
import { decodeChunks } from "./decode.js";
import { detectFormat, SNIFF_LENGTH } from "./detect.js";
import { jsonReader } from "./json.js";
import { jsonlinesReader } from "./jsonlines.js";
import { stemOf } from "./names.js";
import type { CorpusDocument, Format, ReaderContext, ReadOptions } from "./types.js";

const READERS = { conll: conllReader, conllu: conlluReader, json: jsonReader, jsonlines: jsonlinesReader };

/** Columns and escapes make a corpus file many times longer than its text. */
const MARKUP_FACTOR = 20;

interface ChunkReader {
  push(chunk: string): Generator<CorpusDocument>;
  end(): Generator<CorpusDocument>;
}

/** A file of JSON lines whose first line is broken must not pass for prose. */
function formatOf(start: string, file: string): Format {
  const format = detectFormat(start);
  return format === "text" && /\.(jsonl|ndjson)(\.gz)?$/i.test(file) ? "json" : format;
}

function chunkReader(start: string, options: ReadOptions): ChunkReader {
  const { file = "input", chains = true, maxSize = Infinity, onError } = options;
  const format = options.format ?? formatOf(start, file);
  const attempt: ReaderContext["attempt"] = (build) => {
    try {
      return build();
    } catch (error) {
      if (!onError || !isCorefError(error)) throw error;
      onError(error);
      return [];
    } finally {
      held = 0;
    }
  };
  const reader = format === "text" ? undefined : READERS[format]({ file, chains, attempt });
  let rest = "";
  let line = 0;
  let held = 0;
  let afterReturn = false;
  const tooLarge = (at = line + 1): CorefError =>
    new CorefError(
      "too-large",
      `a document is longer than the limit of ${maxSize} characters`,
      "split it, or raise the limit",
      {
        file,
        ...(reader && { line: at }),
      },
    );
  function* checked(documents: readonly CorpusDocument[]): Generator<CorpusDocument> {
    for (const document of documents) {
      yield* attempt(() => {
        if (document.doc.text.length > maxSize) throw tooLarge(document.at?.line);
        return [document];
      });
    }
  }
  return {
    *push(chunk) {
      if (reader) {
        const lines = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/);
        if (chunk) afterReturn = chunk.endsWith("\r");
        const last = lines.pop() ?? "";
        for (const text of lines) {
          held += rest.length + text.length;
          // Files joined with `cat` have a byte order mark at each seam.
          yield* checked(reader.push((rest + text).replace(/^\uFEFF/, ""), ++line));
          rest = "";
        }
        rest += last;
      } else {
        rest += chunk;
      }
      if (held + rest.length > maxSize * (reader ? MARKUP_FACTOR : 1)) throw tooLarge();
    },
    *end() {
      if (!reader)
        return yield { doc: rawDocument(rest, stemOf(file)), chains: [], at: { file }, source: { format: "text" } };
      if (rest) yield* checked(reader.push(rest, ++line));
      yield* checked(reader.end(line));
    },
  };
}

/** Every document in a file's content. */
export function readDocuments(content: string, options: ReadOptions = {}): CorpusDocument[] {
  const text = content.replace(/^\uFEFF/, "");
  const reader = chunkReader(text, options);
  return [...reader.push(text), ...reader.end()];
}

/** Documents one at a time from chunks of text or of UTF-8, which may be gzipped. Only one is held in memory. */
export async function* streamDocuments(
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<CorpusDocument> {
  let reader: ChunkReader | undefined;
  let head = "";
  for await (const chunk of decodeChunks(chunks, options.file ?? "input")) {
    if (reader) {
      yield* reader.push(chunk);
    } else if ((head += chunk).length >= SNIFF_LENGTH) {
      reader = chunkReader(head, options);
      yield* reader.push(head.replace(/^\uFEFF/, ""));
    }
  }
  yield* reader ? reader.end() : readDocuments(head, options);
}
