export interface Settings {
  /** The weight of a new entity in the Chinese restaurant process. */
  readonly alpha: number;
  /** Smooths the choice of a head. */
  readonly lambda: number;
  /** Pronouns come from an entity's type, gender and number. Otherwise they are heads like any other. */
  readonly pronouns: boolean;
  /** Which mentions salience applies to. "pronouns" is Ng's third modification. */
  readonly salience: "none" | "all" | "pronouns";
  /** Also counts how a move changes the salience of later mentions, which makes the sampler exact, and slow. */
  readonly exactSalience: boolean;
  /** Ng's first modification: mentions with a strong indicator share a head. */
  readonly relaxedHeads: boolean;
  /** Ng's second: no entity has members that clash in gender or number. */
  readonly agreement: boolean;
  /** Ours: "I" and "you" follow the speakers, indefinites are new, and pronouns prefer subjects to large entities. */
  readonly discourse: boolean;
  /** Ours: only entities that share the head or were lately mentioned are considered, and samples vote on each link. */
  readonly local: boolean;
  readonly sweeps: number;
  readonly runs: number;
}

/** Haghighi and Klein (2007) as Ng (2008) duplicates it, with his α for system mentions. */
export const FAITHFUL: Settings = {
  alpha: 0.7,
  lambda: Math.exp(-4),
  pronouns: true,
  salience: "all",
  exactSalience: false,
  relaxedHeads: false,
  agreement: false,
  discourse: false,
  local: false,
  sweeps: 20,
  runs: 5,
};

export const IMPROVED: Settings = {
  ...FAITHFUL,
  lambda: 1e-4,
  salience: "pronouns",
  relaxedHeads: true,
  agreement: true,
  discourse: true,
  local: true,
  sweeps: 4,
  runs: 5,
};
