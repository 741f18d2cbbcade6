import { isDeeplyFrozen } from "../conversation/frozen.ts";
import { isJson, textOf } from "../conversation/json.ts";
import type { Conversation, Entry, Item, MediaItem } from "../conversation/types.ts";
import { estimateTokens, hiddenThinkingTokens, OVERHEAD, thinkingTokens } from "./estimate.ts";
import { mediaTokens } from "./media.ts";
import type { Family } from "./types.ts";

/** Reported tokens per estimated token, as a session has learned them. */
export interface Scale {
  fixed: number;
  text: number;
}

export const UNSCALED: Scale = { fixed: 1, text: 1 };

/** Measures the parts of a conversation in tokens. */
export interface Ruler {
  text(text: string): number;
  item(item: Item): number;
  entry(entry: Entry): number;
  /** The entries from `from` up to `to`. */
  range(entries: readonly Entry[], from?: number, to?: number): number;
  /** The system prompt, the tool definitions and the leading instructions. */
  fixed(conversation: Conversation): number;
  request(conversation: Conversation): number;
}

export interface RulerOptions {
  scale?: Scale | undefined;
  /** Counts text exactly, in place of the estimator. */
  count?: ((text: string) => number) | undefined;
}

function remembered<K extends object>(known: WeakMap<object, number>, key: K, measure: (key: K) => number): number {
  let tokens = known.get(key);
  if (tokens === undefined) {
    tokens = measure(key);
    known.set(key, tokens);
  }
  return tokens;
}

/** An item is read afresh for every request unless its message is frozen, so its estimate holds for as long as it lives. */
const estimates: Partial<Record<Family, WeakMap<object, number>>> = {};

/** A ruler remembers what it has measured, so use one for all the work on one request. */
export function createRuler(family: Family, { scale = UNSCALED, count }: RulerOptions = {}): Ruler {
  const raw = count ?? ((text: string): number => estimateTokens(text, family));
  const overhead = OVERHEAD[family];
  estimates[family] ??= new WeakMap();
  const items = count ? new WeakMap<object, number>() : estimates[family];
  const envelopes = new WeakMap<Conversation, number>();

  function unscaled(item: Item): number {
    const media = (sum: number, part: MediaItem): number => sum + mediaTokens(part, family);
    switch (item.kind) {
      case "text":
        return raw(item.text);
      case "call":
        return overhead.call + raw(item.name) + raw(textOf(item.input));
      case "result":
        return item.media.reduce(media, overhead.result + raw(item.text));
      case "thinking":
        return thinkingTokens(item, family);
      case "media":
        return media(0, item);
      case "opaque": {
        const { encrypted_content: hidden, ...shown } = isJson(item.value) ? item.value : { value: item.value };
        return raw(textOf(shown)) + hiddenThinkingTokens(textOf(hidden).length, family);
      }
    }
  }

  function toolTokens(tools: readonly unknown[]): number {
    const loaded = tools.filter((tool) => !(isJson(tool) && tool.defer_loading));
    return loaded.length > 0 ? raw(textOf(loaded)) : 0;
  }

  const ruler: Ruler = {
    text: (text) => raw(text) * scale.text,
    item: (item) => remembered(items, item, unscaled) * scale.text,
    entry: ({ items }) => items.reduce((sum, item) => sum + ruler.item(item), overhead.message),
    range: (entries, from, to) => entries.slice(from, to).reduce((sum, entry) => sum + ruler.entry(entry), 0),
    fixed: (conversation) =>
      remembered(envelopes, conversation, () => {
        const { system, tools, entries, lead } = conversation;
        const outside =
          raw(system) + (isDeeplyFrozen(tools) ? remembered(items, tools, toolTokens) : toolTokens(tools));
        const leading = entries.slice(0, lead).flatMap(({ items }) => items);
        return (
          leading.reduce((sum, item) => sum + remembered(items, item, unscaled), outside + lead * overhead.message) *
          scale.fixed
        );
      }),
    request: (conversation) => ruler.fixed(conversation) + ruler.range(conversation.entries, conversation.lead),
  };
  return ruler;
}

/** The bytes that an item's images and documents add to a request. */
export function mediaBytes(item: Item): number {
  if (item.kind === "result") return item.media.reduce((sum, media) => sum + mediaBytes(media), 0);
  if (item.kind !== "media") return 0;
  return typeof item.data === "string" ? item.data.length : Math.ceil(item.data.length / 0.75);
}
