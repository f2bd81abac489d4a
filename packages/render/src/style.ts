const HUES = [210, 28, 140, 320, 55, 265, 0, 180];

/** The look of `chainsMarkup`, in light and dark. */
export const VIEW_STYLE = `
:root { color-scheme: light dark; --fill: 90%; --line: 36%; --rule: #8886; }
@media (prefers-color-scheme: dark) { :root { --fill: 22%; --line: 70%; } }
* { box-sizing: border-box; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h2, h3 { font-size: 1rem; margin: 0.6rem 0 0.3rem; }
:focus-visible { outline: 3px solid Highlight; outline-offset: 1px; }
.view { display: grid; grid-template-columns: minmax(0, 1fr) 21rem; gap: 1.5rem; align-items: start; }
.text { white-space: pre-wrap; line-height: 2.1; }
aside { position: sticky; top: 0.5rem; max-height: 95vh; overflow: auto; font-size: 0.9rem; padding: 0 0.3rem; }
${HUES.map((hue, index) => `.hue${index} { --hue: ${hue}; }`).join("\n")}
[data-chain] { background: hsl(var(--hue) 75% var(--fill)); border: 1px solid hsl(var(--hue) 55% var(--line));
  border-radius: 0.3em; padding: 0.05em 0.2em; cursor: pointer; color: inherit; font: inherit; }
.mention:has(.mention) { padding: 0.25em 0.2em; }
.mention::after, .chains button::before { content: attr(data-chain); font-size: 0.7em; font-weight: 700; margin: 0 0.2em; vertical-align: -0.25em; line-height: 0; }
.mention.wrong::after { content: attr(data-chain) " ✗"; }
.mention.missed::after { content: attr(data-chain) " ?"; }
.lit { box-shadow: 0 0 0 2px hsl(var(--hue) 55% var(--line)); text-decoration: underline; }
.chains { list-style: none; padding: 0; display: flex; flex-wrap: wrap; gap: 0.4rem; margin: 0.3rem 0; }
.chains button { text-align: left; padding: 0.2rem 0.4rem; }
.why p, .why ul { margin: 0.3rem 0; }
.why ul { padding-left: 1.2rem; }
.why p small, .why li small { display: block; }
td, th { padding: 0.05rem 0.6rem 0.05rem 0; text-align: left; vertical-align: top; }
td:first-child { white-space: nowrap; font-variant-numeric: tabular-nums; }
.errors { border-collapse: collapse; }
.errors td { border-top: 1px solid var(--rule); }
@media (max-width: 46rem) {
  html { scroll-padding-bottom: 45vh; }
  .view { display: block; }
  aside { top: auto; bottom: 0; max-height: 40vh; background: Canvas; border-top: 1px solid var(--rule); }
}
`;
