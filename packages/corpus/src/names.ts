/** A file's name without its folders and extensions, for documents that have no name of their own. */
export function stemOf(file: string): string {
  const name = file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1);
  return name.replace(/\.gz$/i, "").replace(/(?<=.)\.\w+$/, "") || "text";
}

/** The start of a long value, for an error message. */
export function quote(value: string): string {
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
