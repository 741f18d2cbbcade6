import type { Json } from "../conversation/types.ts";
import type { Usage } from "../measure/types.ts";
import { NO_USAGE } from "../measure/usage.ts";
import { type Block, type Prompt, sumBlocks } from "./blocks.ts";
import { PromptCache } from "./prompt-cache.ts";
import type { Cue, Script } from "./script.ts";

/** A model of the provider: it counts a request's tokens, and says which of them its cache held. */
export class Provider {
  readonly #script: Script;
  readonly #read: (messages: readonly Json[]) => Prompt;
  readonly #caches = new Map<string, PromptCache>();

  constructor(script: Script) {
    this.#script = script;
    this.#read = script.blocks.reader();
  }

  /** The size of a request with these messages. */
  measure(messages: readonly Json[], cue: Cue): number {
    return sumBlocks(this.#script.fixed) + sumBlocks(this.#prompt(messages, cue).blocks);
  }

  /** The usage of a request, and the blocks that the model saw. */
  answer(messages: readonly Json[], cue: Cue): { usage: Usage; blocks: Block[] } {
    const prompt = this.#prompt(messages, cue);
    const { tokens, read } = this.#cacheFor(cue).send(prompt, cue.cacheTime, cue.cacheSeconds * 1000);
    return { usage: this.usage(cue, read, tokens - read, cue.outputTokens), blocks: prompt.blocks };
  }

  /** The usage of a request that reads some tokens from the cache and adds others to it. */
  usage({ cacheSeconds }: Cue, read: number, fresh: number, output: number): Usage {
    const added = Math.round(fresh);
    const cacheWrite = this.#script.billsWrites ? added : 0;
    const cacheWriteLong = cacheSeconds === 3600 ? cacheWrite : 0;
    return { ...NO_USAGE, input: added - cacheWrite, cacheRead: Math.round(read), cacheWrite, cacheWriteLong, output };
  }

  #prompt(messages: readonly Json[], { thinkingFrom }: Cue): Prompt {
    const prompt = this.#read(messages);
    if (thinkingFrom === 0) return prompt;
    const shown = ({ kind, message = Infinity }: Block): boolean => kind !== "thinking" || message >= thinkingFrom;
    const blocks = prompt.blocks.filter(shown);
    return { blocks, markers: prompt.markers.map((at) => blocks.indexOf(prompt.blocks[at] as Block)) };
  }

  #cacheFor({ model, cacheTime, recorded }: Cue): PromptCache {
    const { cache: kind, fixed } = this.#script;
    const cache = this.#caches.get(model.id) ?? new PromptCache(kind, fixed);
    this.#caches.set(model.id, cache);
    if (recorded && recorded.cacheRead > 0) cache.warm(cacheTime + 1);
    return cache;
  }
}
