import { sliceText } from "../excerpt.ts";
import { defuse, splitLines } from "../markup.ts";
import { redact } from "../redact.ts";
import { type Context, inFocus } from "./context.ts";
import type { Offer } from "./pool.ts";

const LINE_CHARS = 240;
const MAX_CHARS = 24_000;
const FOCUS_WORTH = 0.5;

/** Long lines are offered a sentence or so at a time. */
function pieces(line: string): string[] {
  const parts: string[] = [];
  let rest = line;
  while (rest.length > LINE_CHARS) {
    const window = sliceText(rest, 0, LINE_CHARS);
    const sentence = Math.max(window.lastIndexOf(". ") + 2, window.lastIndexOf("。") + 1);
    const word = window.lastIndexOf(" ") + 1;
    const end = sentence > 60 ? sentence : word > 60 ? word : window.length;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...parts, rest];
}

/** What a piece of a passage is worth for being where it is. `at` and `fromEnd` count pieces. */
export type Worth = (text: string, at: number, fromEnd: number) => number;

/** Offers a text line by line under a heading. What is taken comes back quoted, exact, and with every gap marked. */
export function offerPassage(context: Context, text: string, parent: Offer, worth: Worth): () => string[] {
  const { pool, vocabulary } = context;
  const half = MAX_CHARS / 2;
  const bounded =
    text.length > MAX_CHARS ? `${sliceText(text, 0, half)}…\n…${sliceText(text, text.length - half)}` : text;
  const parts = splitLines(defuse(redact(bounded)))
    .filter((line) => line.trim() !== "")
    .flatMap((line) => pieces(line).map((piece, at) => ({ piece, continues: at > 0 })));
  const offers = parts.map(({ piece }, at) =>
    pool.offer(`|${piece}`, {
      worth: worth(piece, at, parts.length - 1 - at) + (inFocus(context, piece) ? FOCUS_WORTH : 0),
      names: vocabulary.in(piece),
      parent,
    }),
  );
  return () => {
    const lines: string[] = [];
    for (const [at, { taken, text }] of offers.entries()) {
      if (!taken) continue;
      const follows = at === 0 || offers[at - 1]?.taken;
      const end = offers[at + 1]?.taken === false ? " […]" : "";
      if (follows && parts[at]?.continues) lines.push(lines.pop() + text.slice(1) + end);
      else lines.push((follows || lines.length > 0 ? text : `|[…] ${text.slice(1)}`) + end);
    }
    return lines;
  };
}
