import { sliceText } from "../excerpt.ts";
import { defuse, splitLines } from "../markup.ts";
import { redact } from "../redact.ts";
import { type Context, inFocus, type Render } from "./context.ts";
import { type Offer, valueAt } from "./pool.ts";

const PIECE_CHARS = 140;
/** Only this much of a text's start and end is offered. */
const END_CHARS = 2500;
/** A first line pays for the heading too, so a short one is valued as if it were this long. */
const FIRST_CHARS = 50;
const FOCUS_DENSITY = 0.01;

/** A long line is offered a sentence or so at a time. */
function pieces(line: string): string[] {
  const parts: string[] = [];
  let rest = line;
  while (rest.length > PIECE_CHARS) {
    const window = sliceText(rest, 0, PIECE_CHARS);
    const sentence = Math.max(window.lastIndexOf(". ") + 2, window.lastIndexOf("。") + 1);
    const word = window.lastIndexOf(" ") + 1;
    const end = sentence > 40 ? sentence : word > 40 ? word : window.length;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...parts, rest];
}

/** The lines of a text's start and end. Undefined stands for what lies between. */
function endLines(text: string): (string | undefined)[] {
  const lines = (part: string): string[] =>
    splitLines(part)
      .map(defuse)
      .filter((line) => line.trim() !== "");
  // Secrets are masked before the cut, which could part one from what gives it away.
  const safe = redact(
    text.length > 20 * END_CHARS ? `${text.slice(0, 10 * END_CHARS)}\n${text.slice(-10 * END_CHARS)}` : text,
  );
  if (safe.length <= 2 * END_CHARS) return lines(safe);
  const [start, end] = [lines(sliceText(safe, 0, END_CHARS)), lines(sliceText(safe, safe.length - END_CHARS))];
  return [...(start.length > 1 ? start.slice(0, -1) : start), undefined, ...end.slice(1)];
}

/** A piece's value per token, from its text and how many characters lie before and after it. */
export type Density = (text: string, before: number, after: number) => number;

/** Offers a text line by line under a heading. What is taken comes back quoted, exact, and with every gap marked. */
export function offerPassage(context: Context, text: string, parent: Offer, density: Density): Render {
  const parts = endLines(text).flatMap((line) =>
    line === undefined
      ? [{ piece: "", continues: false }]
      : pieces(line).map((piece, at) => ({ piece, continues: at > 0 })),
  );
  const total = parts.reduce((sum, { piece }) => sum + piece.length, 0);
  let before = 0;
  const offers = parts.map(({ piece }) => {
    const own = density(piece, before, total - before - piece.length) + (inFocus(context, piece) ? FOCUS_DENSITY : 0);
    const isFirst = before === 0;
    before += piece.length;
    return context.pool.offer(
      `|${piece}`,
      piece ? valueAt(own, isFirst ? piece.padEnd(FIRST_CHARS) : piece) : 0,
      parent,
    );
  });
  return () => {
    const lines: string[] = [];
    for (const [at, { taken, text: line }] of offers.entries()) {
      if (!taken) continue;
      const follows = at === 0 || offers[at - 1]?.taken;
      const end = offers[at + 1]?.taken === false ? " […]" : "";
      if (follows && parts[at]?.continues) lines.push(lines.pop() + line.slice(1) + end);
      else lines.push((follows || lines.length > 0 ? line : `|[…] ${line.slice(1)}`) + end);
    }
    return lines;
  };
}
