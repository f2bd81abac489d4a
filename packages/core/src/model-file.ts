import CRC32 from "crc-32";
import { type Bundle, damagedModel, packBundle, type Section, unpackBundle } from "./bundle.js";
import { CorefError } from "./errors.js";

/** The layout: 8 bytes of magic, the format version, the CRC-32 of the rest, then one bundle. */
const MAGIC = new TextEncoder().encode("COREFMDL");
const HEADER_BYTES = 16;
export const MODEL_FORMAT_VERSION = 1;

/** Node has a native CRC-32, which shortens start-up. */
function checksum(bytes: Uint8Array): number {
  const native = globalThis.process?.getBuiltinModule?.("zlib").crc32;
  return native ? native(bytes) | 0 : CRC32.buf(bytes);
}

export function writeModelFile(manifest: unknown, sections: Readonly<Record<string, Section>>): Uint8Array {
  const body = packBundle(manifest, sections);
  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(8, MODEL_FORMAT_VERSION, true);
  view.setInt32(12, checksum(body), true);
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

export function readModelFile<Manifest>(bytes: Uint8Array): Bundle<Manifest> {
  if (bytes.length < HEADER_BYTES || MAGIC.some((byte, i) => bytes[i] !== byte)) {
    throw new CorefError("not-a-model", "this is not a coref model", "give a file that `coref train` wrote");
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  const version = view.getUint32(8, true);
  if (version > MODEL_FORMAT_VERSION) {
    const problem = `the model has format version ${version}, and this release reads up to ${MODEL_FORMAT_VERSION}`;
    throw new CorefError("newer-model", problem, "upgrade coref");
  }
  const body = bytes.subarray(HEADER_BYTES);
  if (version === 0 || view.getInt32(12, true) !== checksum(body)) throw damagedModel("its checksum does not match");
  return unpackBundle(body);
}
