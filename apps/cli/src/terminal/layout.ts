import { homedir } from "node:os";
import { sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { formatTokens } from "@tidemark/core";
import { eastAsianWidth } from "get-east-asian-width";
import { printableLine } from "./printable.ts";

const LABEL_WIDTH = 12;

/** The columns that a report may fill. Longer lines are hard to read, however wide the terminal. */
export function widthOf({ columns }: NodeJS.WriteStream): number {
  return Math.max(40, Math.min(columns || 80, 100));
}

/** Libraries that wrap and cut by grapheme take 7 to 12 ms to load. This errs only toward a shorter line. */
function columnsOf(text: string): number {
  let columns = 0;
  for (const character of stripVTControlCharacters(text)) columns += eastAsianWidth(character.codePointAt(0) as number);
  return columns;
}

/** Text after a lead, wrapping under itself. A path or a handle is never split. */
export function wrap(lead: string, text: string, width: number): string {
  const indent = columnsOf(lead) + 1;
  let column = indent - 1;
  const words = text.split(" ").map((word, index) => {
    const wraps = index > 0 && column + 1 + columnsOf(word) > width;
    column = (wraps ? indent : column + 1) + columnsOf(word);
    return (wraps ? `\n${" ".repeat(indent)}` : " ") + word;
  });
  return lead + words.join("");
}

/** A label and its text. */
export function field(label: string, text: string, width: number, style: (text: string) => string): string {
  return wrap(style(label) + " ".repeat(LABEL_WIDTH - 1 - label.length), text, width);
}

/** One line of unstyled text, cut to the width. */
export function fit(text: string, width: number): string {
  if (columnsOf(text) <= width) return text;
  let kept = "";
  for (const character of text) {
    if (columnsOf(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** A bar of `width` cells, filled to a share from 0 to 1. Any share above 0 shows. */
export function bar(share: number, width: number): { filled: string; empty: string } {
  const cells = Math.min(width, Math.max(share > 0 ? 1 : 0, Math.round(share * width)));
  return { filled: "█".repeat(cells), empty: "░".repeat(width - cells) };
}

/** `1 message`, `1,200 messages` */
export function count(amount: number, noun: string): string {
  return `${formatTokens(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A path as a shell shows it, with `~` for the home folder. */
export function shortPath(path: string): string {
  const home = homedir();
  return printableLine(path.startsWith(home + sep) ? `~${path.slice(home.length)}` : path);
}
