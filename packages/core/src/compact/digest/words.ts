import type { Ruler } from "../../measure/ruler.ts";
import { excerpt, share } from "../excerpt.ts";
import type { Said } from "../history/moments.ts";
import { fence } from "../markup.ts";
import { type Context, fade } from "./context.ts";

/** A typed message of up to this many characters is never shortened. */
export const VERBATIM_CHARS = 2000;
/** The least that a longer one keeps, of its start and end together. */
const MIN_EXCERPT_CHARS = 400;
/** The first and the newest request say what the work is, so they claim more than a log pasted in between. */
const REQUEST_WEIGHT = 4;

export type Fate = "verbatim" | "shortened" | "archived";

export interface KeptWords {
  said: Said;
  fate: Fate;
  /** As the digest shows it. Empty when archived. */
  text: string;
  tokens: number;
}

function keep(said: Said, tokens: number, ruler: Ruler): KeptWords {
  const isShort = said.text.length <= VERBATIM_CHARS;
  const kept = isShort ? said.text : excerpt(said.text, tokens, said.handle, ruler, MIN_EXCERPT_CHARS);
  const text = fence("user", kept, said.step);
  return { said, fate: kept === said.text ? "verbatim" : "shortened", text, tokens: ruler.text(`${text}\n`) };
}

export function sumTokens(parts: readonly { tokens: number }[]): number {
  return parts.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The user's messages with every long one at its shortest. */
export function leastWords(messages: readonly Said[], ruler: Ruler): KeptWords[] {
  return messages.map((said) => keep(said, 0, ruler));
}

/**
 * Fits the user's messages into `room`, giving long ones up to `longRoom` more than their least.
 * Where even the least does not fit, the oldest go to the archive, and the first request goes last.
 */
export function fitWords(
  least: readonly KeptWords[],
  room: number,
  longRoom: number,
  context: Pick<Context, "ruler" | "now">,
): KeptWords[] {
  const { ruler } = context;
  const words = [...least];
  let used = sumTokens(words);
  for (let turn = 1; used > room && turn <= words.length; turn += 1) {
    const at = turn % words.length;
    const { said, tokens } = words[at] as KeptWords;
    words[at] = { said, fate: "archived", text: "", tokens: 0 };
    used -= tokens;
  }
  const long = [...words.entries()].filter(([, { fate }]) => fate === "shortened");
  const isRequest = (at: number): boolean => at === 0 || at === words.length - 1;
  const needs = long.map(([at, { said }]) =>
    Math.min(ruler.text(said.text), isRequest(at) ? Infinity : longRoom * fade(context, said.step, 10) ** 1.5),
  );
  const weights = long.map(([at]) => (isRequest(at) ? REQUEST_WEIGHT : 1));
  const extra = share(needs, Math.min(longRoom, room - used), weights);
  for (const [number, [at, { said, tokens }]] of long.entries()) {
    const frame = ruler.text(fence("user", "", said.step)) + 2;
    words[at] = keep(said, tokens - frame + (extra[number] as number), ruler);
  }
  return words;
}
