export const OFFSET_UNITS = ["utf16", "codepoint", "byte"] as const;
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

/** For each UTF-16 offset into the text, its end included, the same place in code points or in UTF-8 bytes. */
export function offsetTable(text: string, unit: OffsetUnit): Uint32Array {
  const table = new Uint32Array(text.length + 1);
  let offset = 0;
  for (let at = 0; at < text.length;) {
    const code = text.codePointAt(at) ?? 0;
    const width = code > 0xffff ? 2 : 1;
    if (width === 2) table[at + 1] = unit === "utf16" ? offset + 1 : offset;
    if (unit === "byte") offset += code < 0x80 ? 1 : code < 0x800 ? 2 : 2 + width;
    else offset += unit === "utf16" ? width : 1;
    table[(at += width)] = offset;
  }
  return table;
}
