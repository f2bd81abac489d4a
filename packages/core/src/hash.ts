// Saved models hold these hashes: changing either function breaks every model file.

/** FNV-1a over UTF-16 units, as a signed 32-bit integer. */
export function hashString(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** Folds an integer into a hash. The order of the arguments matters. */
export function mix(hash: number, value: number): number {
  const folded = Math.imul(Math.imul(hash, 0x9e3779b1) ^ value, 0x85ebca6b);
  return folded ^ (folded >>> 15);
}
