import { sameJson, stringsIn } from "../conversation/json.ts";
import type { Conversation, Entry, Item, Json } from "../conversation/types.ts";
import { partsOf } from "../formats/content.ts";
import { FORMAT } from "../formats/read.ts";
import type { Ruler } from "../measure/ruler.ts";

/** One item as the provider sees it. The same content is the same object, so prefixes are compared by identity. */
export interface Block {
  kind: Item["kind"] | "fixed";
  tokens: number;
  /** What the model can read in it. */
  text: string;
  /** Its position in the recorded history. Text that a policy wrote has none. */
  message: number | undefined;
}

/** A request's history as blocks, with the positions of those that carry a cache marker. */
export interface Prompt {
  blocks: Block[];
  markers: number[];
}

function textIn(item: Item): string {
  if (item.kind === "call") return stringsIn(item.input).join("\n");
  if (item.kind === "opaque") return stringsIn(item.value).join("\n");
  return item.kind === "media" ? "" : item.text;
}

/** What tells an item from others with the same text. */
function labelOf(item: Item): string {
  if (item.kind === "call") return `call ${item.id}`;
  if (item.kind === "result") return `result ${item.id} ${item.media.length}`;
  if (item.kind === "thinking") return `thinking ${item.hiddenChars}`;
  return item.kind === "media" ? `media ${item.data.length}` : item.kind;
}

/** Finds the blocks of any request that a policy derives from one recorded history. */
export class Blocks {
  /** The blocks of each recorded message. */
  readonly recorded: Block[][];
  /** Reported tokens per estimated token, for text that was never sent. */
  scale = 1;
  readonly #conversation: Conversation;
  readonly #ruler: Ruler;
  readonly #byMessage = new Map<Json, Prompt>();
  readonly #byContent = new Map<string, Map<string, Block>>();

  constructor(conversation: Conversation, ruler: Ruler) {
    this.#conversation = conversation;
    this.#ruler = ruler;
    this.recorded = conversation.entries.map((entry, message) => {
      const blocks = entry.items.map((item) => this.#add(item, textIn(item), message));
      this.#byMessage.set(conversation.messages[message] as Json, { blocks, markers: [] });
      return blocks;
    });
  }

  /** A reader for one policy's requests. What a policy rebuilds for every request is read only when it changes. */
  reader(): (messages: readonly Json[]) => Prompt {
    const last: { message: Json; part: Prompt }[] = [];
    return (messages) => {
      const prompt: Prompt = { blocks: [], markers: [] };
      for (let index = 0; index < messages.length; index += 1) {
        const message = messages[index] as Json;
        let known = last[index];
        if (!known || known.message !== message) {
          const same = known && sameJson(known.message, message) ? known.part : undefined;
          known = { message, part: this.#byMessage.get(message) ?? same ?? this.#read(message) };
          last[index] = known;
        }
        for (const at of known.part.markers) prompt.markers.push(prompt.blocks.length + at);
        for (const block of known.part.blocks) prompt.blocks.push(block);
      }
      return prompt;
    };
  }

  #read(message: Json): Prompt {
    const { items }: Entry = FORMAT[this.#conversation.format].readEntry(message);
    const blocks = items.map((item) => {
      const text = textIn(item);
      return this.#byContent.get(labelOf(item))?.get(text) ?? this.#add(item, text, undefined);
    });
    return { blocks, markers: partsOf(message.content).flatMap((part, at) => (part.cache_control ? [at] : [])) };
  }

  #add(item: Item, text: string, message: number | undefined): Block {
    const block = { kind: item.kind, tokens: this.#ruler.item(item) * this.scale, text, message };
    const label = labelOf(item);
    this.#byContent.set(label, (this.#byContent.get(label) ?? new Map()).set(text, block));
    return block;
  }
}

export function sumBlocks(blocks: readonly Block[]): number {
  let tokens = 0;
  for (const block of blocks) tokens += block.tokens;
  return tokens;
}
