import { summarise } from "./score.js";
import { type Metric, METRICS, type Scores, type Tally } from "./types.js";

/** The F1 of each metric, and the CoNLL average. */
export type PerMetric<T> = Readonly<Record<Metric | "conll", T>>;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Comparison {
  /** The first response's F1 less the second's. */
  readonly difference: number;
  /** The two-sided chance of so large a difference if the responses were interchangeable. */
  readonly p: number;
}

export interface ResampleOptions {
  /** 1,000 by default. */
  readonly samples?: number;
  /** Gives numbers in [0, 1). The default is seeded, so results repeat. */
  readonly random?: () => number;
}

function perMetric<T>(valueOf: (f1: (scores: Scores) => number) => T): PerMetric<T> {
  const entries = METRICS.map((metric) => [metric, valueOf((scores) => scores[metric].f1)]);
  return Object.fromEntries([...entries, ["conll", valueOf((scores) => scores.conll)]]) as PerMetric<T>;
}

/** Park and Miller's minimal standard generator. */
function seeded(): () => number {
  let state = 20_150_726;
  return () => (state = (state * 48_271) % 0x7fffffff) / 0x7fffffff;
}

function checked(samples: number): number {
  if (Number.isInteger(samples) && samples > 0) return samples;
  throw new RangeError(`${samples} is not a number of samples; use a whole number above 0`);
}

/** Percentile intervals from drawing documents with replacement. `confidence` is 0.95 by default. */
export function bootstrap(
  tallies: readonly Tally[],
  { samples = 1000, random = seeded(), confidence = 0.95 }: ResampleOptions & { readonly confidence?: number } = {},
): PerMetric<Interval> {
  if (!(confidence > 0 && confidence < 1))
    throw new RangeError(`${confidence} is not a confidence; use one such as 0.95`);
  const draws = Array.from({ length: checked(samples) }, () =>
    summarise(tallies.map((own) => tallies[Math.floor(random() * tallies.length)] ?? own)),
  );
  const tail = Math.floor((samples * (1 - confidence)) / 2);
  return perMetric((f1) => {
    const sorted = Float64Array.from(draws, f1).sort();
    return { low: sorted[tail]!, high: sorted[samples - 1 - tail]! };
  });
}

/** Approximate randomisation (Noreen, 1989): each document's two responses change places at random. */
export function pairedTest(
  first: readonly Tally[],
  second: readonly Tally[],
  { samples = 1000, random = seeded() }: ResampleOptions = {},
): PerMetric<Comparison> {
  if (first.length !== second.length) {
    throw new RangeError(
      `the responses have ${first.length} and ${second.length} documents; give the same ones in the same order`,
    );
  }
  const shuffle = (swaps: readonly boolean[]): readonly [Scores, Scores] => [
    summarise(first.map((own, at) => (swaps[at] ? (second[at] ?? own) : own))),
    summarise(second.map((own, at) => (swaps[at] ? (first[at] ?? own) : own))),
  ];
  const draws = Array.from({ length: checked(samples) }, () => shuffle(first.map(() => random() < 0.5)));
  const [a, b] = shuffle([]);
  return perMetric((f1) => {
    const difference = f1(a) - f1(b);
    const asLarge = draws.filter(([x, y]) => Math.abs(f1(x) - f1(y)) >= Math.abs(difference) - 1e-12).length;
    return { difference, p: (asLarge + 1) / (samples + 1) };
  });
}
