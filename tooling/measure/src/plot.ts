export interface Bin {
  readonly count: number;
  readonly said: number;
  readonly right: number;
}

/** An SVG of accuracy against confidence. A dot's area shows its number of links. */
export function reliabilityPlot(bins: readonly Bin[]): string {
  const x = (share: number): string => (50 + 280 * share).toFixed(1);
  const y = (share: number): string => (295 - 280 * share).toFixed(1);
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (at) => `<text x="${x(at)}" y="312">${at}</text><text x="35" y="${y(at - 0.015)}">${at}</text>`,
  );
  const dots = bins.map(
    ({ count, said, right }) =>
      `<circle cx="${x(said)}" cy="${y(right)}" r="${(Math.sqrt(count) / 3).toFixed(1)}" fill="#1f66b0"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="350" height="340" font-family="sans-serif" font-size="12" text-anchor="middle">
<rect width="350" height="340" fill="white"/><rect x="50" y="15" width="280" height="280" fill="none" stroke="#888"/>
<path d="M50 295L330 15" stroke="#888" stroke-dasharray="4"/>
${[...ticks, ...dots].join("\n")}
<text x="190" y="332">Confidence</text><text transform="translate(14 155) rotate(-90)">Share of links that are right</text>
</svg>
`;
}
