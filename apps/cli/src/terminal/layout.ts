import { homedir } from "node:os";
import { sep } from "node:path";
import { formatTokens } from "@tidemark/core";
import measureTruncated from "fast-string-truncated-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { printableLine } from "./printable.ts";

const LABEL_WIDTH = 12;

/** The columns that a report may fill. Longer lines are hard to read, however wide the terminal. */
export function widthOf({ columns }: NodeJS.WriteStream): number {
  return Math.max(40, Math.min(columns || 80, 100));
}

/** A label and its text, which wraps under itself. A path or a handle is never split. */
export function field(label: string, text: string, width: number, style: (text: string) => string): string {
  const lines = wrapAnsi(text, width - LABEL_WIDTH).split("\n");
  return style(label) + " ".repeat(LABEL_WIDTH - label.length) + lines.join(`\n${" ".repeat(LABEL_WIDTH)}`);
}

/** One line, cut to the width. Style the result, or the cut may take the end of a style with it. */
export function fit(text: string, width: number): string {
  const { index, truncated } = measureTruncated(text, { limit: width, ellipsis: "…", ellipsisWidth: 1 });
  return truncated ? `${text.slice(0, index)}…` : text;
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
