/** Uniform on [0, 1). */
export type Random = () => number;

/** A Weyl sequence through an integer finaliser: 32 bits of state, the same stream on every platform. */
export function createRandom(seed: number): Random {
  let state = Math.imul(seed | 0, 0x2c1b3c6d) ^ 0x297a2d39;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** A copy in random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j] as T, result[i] as T];
  }
  return result;
}
