import { stringsIn } from "../conversation/json.ts";
import type { Conversation, Entry, Item } from "../conversation/types.ts";
import { readPassages } from "../conversation/voice.ts";
import type { Ruler } from "./ruler.ts";

export type ContentKind =
  | "system"
  | "user"
  | "reminders"
  | "digest"
  | "assistant"
  | "thinking"
  | "tool calls"
  | "tool results"
  | "media"
  | "other"
  /** Counted by the provider, and missing from a saved transcript: mostly the system prompt and tools. */
  | "not recorded";

export interface LargeItem {
  kind: ContentKind;
  tokens: number;
  /** The position of its message. */
  message: number;
  /** The start of its text, or its tool and first argument. Untrusted, and not yet cleared of secrets. */
  label: string;
}

/** What fills a context, largest first. */
export interface Breakdown {
  kinds: { kind: ContentKind; tokens: number }[];
  largest: LargeItem[];
}

const LARGEST = 5;
const KINDS = {
  call: "tool calls",
  result: "tool results",
  thinking: "thinking",
  media: "media",
  opaque: "other",
} as const;

function kindOf(entry: Entry, previous: Entry | undefined, position: number): ContentKind {
  const item = entry.items[position] as Item;
  if (item.kind !== "text") return KINDS[item.kind];
  if (entry.role === "assistant") return "assistant";
  const voices = readPassages(entry, previous).flatMap(({ voice, item }) => (item === position ? [voice] : []));
  if (voices.includes("words")) return "user";
  if (voices.includes("digest") || voices.includes("summary")) return "digest";
  return voices.includes("output") ? "tool results" : "reminders";
}

export function breakDown(conversation: Conversation, ruler: Ruler): Breakdown {
  const { entries, lead } = conversation;
  const totals = new Map<ContentKind, number>([["system", ruler.fixed(conversation)]]);
  const labels = new Map<string, string>();
  const items: LargeItem[] = [];
  for (let message = lead; message < entries.length; message += 1) {
    const entry = entries[message] as Entry;
    for (const [position, item] of entry.items.entries()) {
      const [kind, tokens] = [kindOf(entry, entries[message - 1], position), ruler.item(item)];
      totals.set(kind, (totals.get(kind) ?? 0) + tokens);
      if (item.kind === "call") labels.set(item.id, `${item.name} ${stringsIn(item.input)[0]?.slice(0, 500) ?? ""}`);
      const label = "id" in item ? labels.get(item.id) : item.kind === "text" ? item.text.slice(0, 500) : undefined;
      items.push({ kind, tokens: Math.round(tokens), message, label: label ?? item.kind });
    }
  }
  const bySize = (a: { tokens: number }, b: { tokens: number }): number => b.tokens - a.tokens;
  const kinds = Array.from(totals, ([kind, tokens]) => ({ kind, tokens: Math.round(tokens) }));
  return {
    kinds: kinds.filter(({ tokens }) => tokens > 0).sort(bySize),
    largest: items.sort(bySize).slice(0, LARGEST),
  };
}
