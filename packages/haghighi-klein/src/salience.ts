/** P(pronoun, name or nominal | TOP, HIGH, MID, LOW or NONE), from Haghighi and Klein (2007). */
const TABLE = [0.75, 0.17, 0.08, 0.55, 0.28, 0.17, 0.39, 0.4, 0.21, 0.2, 0.45, 0.35, 0, 0.88, 0.12];

/** `rank` counts from 0 for the entity last mentioned, and is -1 for one not yet mentioned. */
export function salience(kind: number, rank: number): number {
  return TABLE[3 * (rank < 0 ? 4 : rank === 0 ? 0 : rank < 3 ? 1 : rank < 6 ? 2 : 3) + kind] ?? 0;
}

/** Halving every activity at each mention orders entities by recency, so a move-to-front list gives their ranks. */
export function moveToFront(recent: number[], entity: number, longest = Infinity): void {
  let at = recent.indexOf(entity);
  if (at < 0) at = Math.min(recent.length, longest - 1);
  for (; at > 0; at--) recent[at] = recent[at - 1] ?? 0;
  recent[0] = entity;
}
