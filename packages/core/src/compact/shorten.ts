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
  bytes: number;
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

/** What may be shortened in an entry. A weight of 0 rules an item out. */
function weighItems(entries: readonly Entry[], message: number): number[] {
  const entry = entries[message] as Entry;
  if (entry.role !== "user") return [];
  const weights = entry.items.map((item): number => {
    if (item.kind === "media") return item.required ? 0 : WORDS_WEIGHT;
    return (item.kind === "text" || item.kind === "result") && !item.sticky ? 1 : 0;
  });
  for (const { voice, text, item } of readPassages(entry, entries[message - 1])) {
    if (voice === "digest" || (voice === "words" && text.length <= VERBATIM_CHARS)) weights[item] = 0;
    else if (voice === "words" && weights[item]) weights[item] = WORDS_WEIGHT;
  }
  return weights;
}

/**
 * The tokens that each candidate may keep, given `spare` beyond the least of all. An image stays whole or goes, so the
 * oldest go until the others fit. Those that go are added to `evicted`.
 */
function allot(candidates: readonly Candidate[], spare: number, evicted: Set<Candidate>, ruler: Ruler): number[] {
  const weights = candidates.map(({ weight }) => weight);
  const textTokens = candidates.map(({ item, bytes }) =>
    bytes > 0 && item.kind === "result" ? ruler.item({ ...item, media: [] }) + MIN_TOKENS : 0,
  );
  for (;;) {
    const sizes = candidates.map((each, at) => (evicted.has(each) ? (textTokens[at] as number) : each.tokens));
    const shares = share(
      sizes.map((size) => Math.max(0, size - MIN_TOKENS)),
      spare,
      weights,
    ).map((part) => part + MIN_TOKENS);
    const cut = candidates.filter(
      (each, at) => each.bytes > 0 && !evicted.has(each) && (shares[at] as number) + 0.01 < each.tokens,
    );
    if (cut.length === 0) return shares;
    for (const each of cut.slice(0, Math.ceil(cut.length / 10))) evicted.add(each);
  }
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
    for (const [position, weight] of weighItems(entries, message).entries()) {
      const item = entry.items[position] as Item;
      if (weight === 0) continue;
      const number = itemNumber(entry, position);
      candidates.push({ item, message, number, tokens: ruler.item(item), bytes: mediaBytes(item), weight });
    }
  }
  const evicted = new Set<Candidate>();
  let bytesLeft = bytes;
  for (const candidate of candidates.toReversed()) {
    bytesLeft -= candidate.bytes;
    if (candidate.bytes > 0 && bytesLeft < 0) evicted.add(candidate);
  }
  let tokens = keptTokens(entries, from, entries.length, ruler);
  const spare = candidates.reduce((sum, each) => sum + Math.max(0, each.tokens - MIN_TOKENS), room - tokens);
  const shares = allot(candidates, spare, evicted, ruler);

  const edits: Edit[] = [];
  for (const [at, candidate] of candidates.entries()) {
    const { item, message, number } = candidate;
    const allowed = shares[at] as number;
    if (!evicted.has(candidate) && allowed + 0.01 >= candidate.tokens) continue;
    const frame = item.kind === "result" ? ruler.item({ ...item, text: "", media: [] }) : 0;
    const text = replacement(candidate, allowed - frame, formatHandle({ archive, message, item: number }), ruler);
    edits.push({ message, item: number, text });
    tokens += frame + ruler.text(text) - candidate.tokens;
  }
  return { edits, tokens };
}
