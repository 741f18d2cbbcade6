/** Control characters other than tab and line feed, and the marks that reorder text on screen. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

function spell(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that a terminal will show and not obey: escape sequences are spelt out, as in `\u001b[2J`. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(CONTROLS, spell);
}

/** `printable`, on one line. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]+/g, " ");
}

/** Indented JSON that is safe to show, and parses to the same value. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value, undefined, 2));
}
