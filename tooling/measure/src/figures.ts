export const percent = (fraction: number): string => (100 * fraction).toFixed(1);

export function share(outcomes: readonly boolean[]): string {
  return percent(outcomes.filter(Boolean).length / (outcomes.length || 1));
}
