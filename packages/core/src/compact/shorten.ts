import { formatHandle } from "../conversation/handle.ts";
import { itemNumber } from "../conversation/steps.ts";
import type { Entry, Item } from "../conversation/types.ts";
import { readPassages } from "../conversation/voice.ts";
import type { Edit } from "../formats/apply.ts";
import { mediaBytes, type Ruler } from "../measure/ruler.ts";
import { VERBATIM_CHARS } from "./digest/words.ts";
import { excerpt, share } from "./excerpt.ts";
import type { Source } from "./history/moments.ts";
import { note } from "./markup.ts";

/** The least that a shortened item keeps. */
const MIN_TOKENS = 150;
/** What the user typed or pasted gets this many times the room of a tool result. */
const WORDS_WEIGHT = 3;

interface Candidate {
  item: Item;
  message: number;
  number: number;
  tokens: number;
  weight: number;
}

export interface Shortened {
  edits: Edit[];
  /** The size of the range afterwards, which is over the room where shortening was not enough. */
  tokens: number;
}

/** The size of entries once a plan has removed their signed thinking. */
export function keptTokens(entries: readonly Entry[], from: number, to: number, ruler: Ruler): number {
  return ruler.range(
    entries
      .slice(from, to)
      .map(({ role, items }) => ({ role, items: items.filter((item) => !("bound" in item && item.bound)) })),
  );
}

function weightOf(entries: readonly Entry[], message: number, position: number): number {
  const entry = entries[message] as Entry;
  const item = entry.items[position] as Item;
  if (entry.role !== "user" || item.sticky) return 0;
  if (item.kind !== "text") return item.kind === "result" ? 1 : item.kind === "media" ? WORDS_WEIGHT : 0;
  const passages = readPassages(entry, entries[message - 1]).filter((passage) => passage.item === position);
  if (passages.some(({ voice, text }) => voice === "digest" || (voice === "words" && text.length <= VERBATIM_CHARS)))
    return 0;
  return passages.some(({ voice }) => voice === "words") ? WORDS_WEIGHT : 1;
}

function replacement({ item }: Candidate, tokens: number, handle: string, ruler: Ruler): string {
  const removed = note(`An attachment was moved to the archive as ${handle}.`);
  if (item.kind !== "text" && item.kind !== "result") return removed;
  if (item.kind === "text" || item.media.length === 0) return excerpt(item.text, tokens, handle, ruler);
  return `${excerpt(item.text, tokens - ruler.text(removed), handle, ruler)}\n${removed}`;
}

/**
 * Brings the entries from `from` on within `room` tokens and `bytes` of media, by shortening the largest tool results
 * and pastes and removing the oldest media. Calls, responses and short typed messages are never touched.
 */
export function shorten(
  { archive, conversation }: Source,
  from: number,
  room: number,
  bytes: number,
  ruler: Ruler,
): Shortened {
  const { entries } = conversation;
  const candidates: Candidate[] = [];
  for (let message = from; message < entries.length; message += 1) {
    const entry = entries[message] as Entry;
    for (const [position, item] of entry.items.entries()) {
      const weight = weightOf(entries, message, position);
      if (weight > 0)
        candidates.push({ item, message, number: itemNumber(entry, position), tokens: ruler.item(item), weight });
    }
  }
  let tokens = keptTokens(entries, from, entries.length, ruler);
  const needs = candidates.map((candidate) => Math.max(0, candidate.tokens - MIN_TOKENS));
  const spare = needs.reduce((sum, need) => sum + need, room - tokens);
  const shares = share(
    needs,
    spare,
    candidates.map(({ weight }) => weight),
  );
  let bytesOver = candidates.reduce((sum, { item }) => sum + mediaBytes(item), -bytes);
  const tooLarge = tokens > room;

  const edits: Edit[] = [];
  for (const [at, candidate] of candidates.entries()) {
    const { item, message, number } = candidate;
    const allowed = (shares[at] as number) + MIN_TOKENS;
    const tooHeavy = bytesOver > 0 && mediaBytes(item) > 0;
    if (!tooHeavy && !(tooLarge && allowed + 0.01 < candidate.tokens)) continue;
    const frame = item.kind === "result" ? ruler.item({ ...item, text: "", media: [] }) : 0;
    const text = replacement(candidate, allowed - frame, formatHandle({ archive, message, item: number }), ruler);
    edits.push({ message, item: number, text });
    tokens += frame + ruler.text(text) - candidate.tokens;
    bytesOver -= mediaBytes(item);
  }
  return { edits, tokens };
}
