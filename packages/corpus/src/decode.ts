import { CorefError } from "@coref/core";

type Chunks<T> = AsyncIterable<T> | Iterable<T>;

/** The bytes, unzipped if they begin as gzip does. */
export async function* gunzipped(chunks: Chunks<Uint8Array>, file: string): AsyncGenerator<Uint8Array> {
  const rest = (async function* (): AsyncGenerator<Uint8Array> {
    yield* chunks;
  })();
  const first: Uint8Array[] = [];
  const magic: number[] = [];
  while (magic.length < 2) {
    const next = await rest.next();
    if (next.done) break;
    first.push(next.value);
    magic.push(...next.value.subarray(0, 2));
  }
  try {
    if (magic[0] === 0x1f && magic[1] === 0x8b) return yield* inflate(first, rest, file);
    yield* first;
    yield* rest;
  } finally {
    await rest.return(undefined);
  }
}

async function* inflate(
  first: Uint8Array[],
  rest: AsyncIterator<Uint8Array>,
  file: string,
): AsyncGenerator<Uint8Array> {
  const zipped = new ReadableStream<BufferSource>({
    async pull(controller) {
      const chunk: Uint8Array | undefined = first.shift() ?? (await rest.next()).value;
      if (chunk) controller.enqueue(new Uint8Array(chunk));
      else controller.close();
    },
  });
  const reader = zipped.pipeThrough(new DecompressionStream("gzip")).getReader();
  const damaged = (): never => {
    throw new CorefError("bad-gzip", "the gzip data is damaged or cut short", "download or compress the file again", {
      file,
    });
  };
  for (let next = await reader.read().catch(damaged); !next.done; next = await reader.read().catch(damaged)) {
    yield next.value;
  }
}

export async function* decodeChunks(chunks: Chunks<string | Uint8Array>, file: string): AsyncGenerator<string> {
  const rest = (async function* (): AsyncGenerator<string | Uint8Array> {
    yield* chunks;
  })();
  const first = await rest.next();
  if (first.done) return;
  const all = (async function* (): AsyncGenerator<string | Uint8Array> {
    yield first.value;
    yield* rest;
  })();
  if (typeof first.value === "string") return yield* all as AsyncGenerator<string>;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new CorefError("bad-encoding", "this is not UTF-8", "convert it, or decode it yourself and pass strings", {
        file,
      });
    }
  };
  for await (const bytes of gunzipped(all as AsyncGenerator<Uint8Array>, file)) yield decode(bytes);
  yield decode();
}
