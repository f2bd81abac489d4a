import { CorefError } from "./errors.js";

const ARRAYS = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
} as const;

type ArrayType = keyof typeof ARRAYS;
export type Section = Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

interface Header<Meta> {
  readonly meta: Meta;
  /** Type, offset from the end of the header, and number of elements. */
  readonly sections: Readonly<Record<string, readonly [ArrayType, number, number]>>;
}

/** JSON and named little-endian arrays. The arrays are views of the packed bytes, so weights are used in place. */
export interface Bundle<Meta> {
  readonly meta: Meta;
  has(name: string): boolean;
  get<T extends Section>(name: string, type: new (length: number) => T): T;
}

/** Wide enough for SIMD loads. Bundles nest, because a bundle is itself a section of bytes. */
const ALIGNMENT = 16;
const aligned = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

export function damagedModel(problem: string): CorefError {
  return new CorefError("damaged-model", `the model is damaged (${problem})`, "copy or train it again");
}

function typeOf(section: Section): ArrayType {
  const type = (Object.keys(ARRAYS) as ArrayType[]).find((key) => section instanceof ARRAYS[key]);
  if (!type) throw new TypeError(`a section is one of the typed arrays ${Object.keys(ARRAYS).join(", ")}`);
  return type;
}

export function packBundle(meta: unknown, sections: Readonly<Record<string, Section>> = {}): Uint8Array {
  const table: Record<string, readonly [ArrayType, number, number]> = {};
  let size = 0;
  for (const [name, section] of Object.entries(sections)) {
    table[name] = [typeOf(section), size, section.length];
    size += aligned(section.byteLength);
  }
  const header = new TextEncoder().encode(JSON.stringify({ meta, sections: table }));
  let offset = aligned(4 + header.length);
  const bytes = new Uint8Array(offset + size);
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  bytes.set(header, 4);
  for (const section of Object.values(sections)) {
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += aligned(section.byteLength);
  }
  return bytes;
}

function readHeader<Meta>(bytes: Uint8Array): { header: Header<Meta>; end: number } {
  try {
    const length = new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0, true);
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(4, 4 + length))) as Header<Meta>;
    if (header.sections) return { header, end: aligned(4 + length) };
  } catch {
    // Reported below, like a header without sections.
  }
  throw damagedModel("a header cannot be read");
}

export function unpackBundle<Meta>(packed: Uint8Array): Bundle<Meta> {
  const bytes = packed.byteOffset % Float64Array.BYTES_PER_ELEMENT === 0 ? packed : new Uint8Array(packed);
  const { header, end } = readHeader<Meta>(bytes);
  const has = (name: string): boolean => Object.hasOwn(header.sections, name);
  return {
    meta: header.meta,
    has,
    get<T extends Section>(name: string, type: new (length: number) => T): T {
      const entry = has(name) ? header.sections[name] : undefined;
      if (!entry) throw damagedModel(`it has no section "${name}"`);
      const [stored, offset, length] = entry;
      const View = ARRAYS[stored];
      if ((View as unknown) !== type) throw damagedModel(`section "${name}" is not a ${type.name}`);
      if (end + offset + length * View.BYTES_PER_ELEMENT > bytes.length) throw damagedModel(`"${name}" is cut short`);
      return new View(bytes.buffer as ArrayBuffer, bytes.byteOffset + end + offset, length) as T;
    },
  };
}
