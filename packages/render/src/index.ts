export { forTerminal, jsonLine, oneLine } from "./escape.js";
export { attachView } from "./interaction.js";
export { chainsMarkup, explanationMarkup } from "./markup.js";
export { PAGE_END, PAGE_START, pageSection } from "./page.js";
export { VIEW_STYLE } from "./style.js";
export { prettyChains, prettyExplanation, textTable } from "./terminal.js";
