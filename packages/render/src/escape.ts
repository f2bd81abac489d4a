/** Controls, and the marks that reorder text. Tabs and line ends are not among them. */
const UNSAFE = /[^\P{Cc}\t\n\r]|\r(?!\n)|[\u202A-\u202E\u2066-\u2069]/gu;

const codeOf = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that a terminal will show and not obey. */
export function forTerminal(text: string): string {
  return text.replace(UNSAFE, codeOf);
}

export function oneLine(text: string): string {
  return forTerminal(text.replace(/\s+/g, " "));
}

/** JSON allows some controls unescaped, which a terminal would obey. */
export function jsonLine(value: unknown): string {
  return `${forTerminal(JSON.stringify(value))}\n`;
}

export function forHtml(text: string): string {
  return forTerminal(text.replace(/\r\n?/g, "\n")).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
