import wrapAnsi from "wrap-ansi";
import { colors } from "../terminal/colors.ts";
import { printable } from "../terminal/printable.ts";

const REMEMBERED_LINES = 2000;
/** A very long line is wrapped a piece at a time, so that only its last piece is new in each frame. */
const PIECE = /.{1,2000}(?: |$)|.{1,2000}/gsu;
const wrapped = new Map<string, string[]>();

/** Text in which every character takes the cells that it seems to: control sequences spelt out, and no tabs. */
export function displayable(text: string): string {
  return printable(text).replaceAll("\t", "    ");
}

/** A streaming reply is laid out again for every frame, so lines that took work are remembered. */
function wrapLine(line: string, width: number): string[] {
  if (line.length * 2 <= width || (line.length <= width && /^[ -~]*$/.test(line))) return [line];
  // wrap-ansi measures a word that it has to break one character at a time.
  if (/^[!-~]+$/.test(line)) return line.match(new RegExp(`.{1,${width}}`, "g")) as string[];
  const key = `${width} ${line}`;
  let lines = wrapped.get(key);
  if (!lines) {
    const indent = (/^ *(?:[-*] |\d+\. )?/.exec(line)?.[0] ?? "").slice(0, width / 2);
    lines = wrapAnsi(line.slice(indent.length), width - indent.length, { hard: true })
      .split("\n")
      .map((part, index) => (index === 0 ? indent : " ".repeat(indent.length)) + part);
    if (wrapped.size >= REMEMBERED_LINES) wrapped.clear();
    wrapped.set(key, lines);
  }
  return lines;
}

/** Wraps displayable text. A list item or an indented line wraps under its own start. */
export function wrap(text: string, width: number): string[] {
  const pieces = text.split("\n").flatMap((line) => line.match(PIECE) ?? [""]);
  return pieces.flatMap((piece) => wrapLine(piece, Math.max(4, width)));
}

/** Puts `mark`, one cell wide, in the margin of the first line. */
export function withMark(mark: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => `${index === 0 ? mark : " "} ${line}`);
}

/** Colours an edit's preview. */
export function diffLines(preview: string, width: number): string[] {
  return displayable(preview)
    .split("\n")
    .flatMap((line) => {
      const style = line.startsWith("+") ? colors.green : line.startsWith("-") ? colors.red : colors.dim;
      return wrap(line, width).map((part) => style(part));
    });
}

/** Styles headings, bold text and code. Without colour the marks stay, as they are all that tells them apart. */
export function markdownLines(text: string, width: number): string[] {
  if (!colors.isColorSupported) return wrap(displayable(text), width);
  let fenced = false;
  return displayable(text)
    .split("\n")
    .flatMap((line) => {
      const fence = /^\s*(```|~~~)/.test(line);
      if (fence) fenced = !fenced;
      if (fence || fenced) return wrap(line, width).map((part) => (fence ? colors.dim : colors.cyan)(part));
      const styled = line.replace(/`([^`]+)`|\*\*([^*`]+)\*\*/g, (_, code, strong) =>
        code ? colors.cyan(code) : colors.bold(strong),
      );
      return wrap(/^#{1,6} /.test(line) ? colors.bold(styled.replace(/^#+ /, "")) : styled, width);
    });
}
