import type { Conversation } from "../conversation/types.ts";
import { startsTurn } from "../conversation/voice.ts";
import type { Usage } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";
import { type Block, type Blocks, sumBlocks } from "./blocks.ts";

/** A context that fell below this share of the one before was compacted by its host. */
const COMPACTED_SHARE = 0.7;
/** Growth of fewer tokens is mostly framing, and says little about how text is counted. */
const TELLING_TOKENS = 500;

/** What a recording's usage tells about the parts that it does not hold. */
export interface Sizes {
  /** The system prompt and the tools. */
  fixedTokens: number;
  /** For each request, the first message whose thinking the provider still shows to the model. */
  thinkingFrom: number[];
  /** How often the usage shows that the host compacted the context. */
  shrinks: number;
}

/** What was added between two requests. */
interface Span {
  thinking: Block[];
  visible: Block[];
  /** The size of its thinking, from the response's usage. */
  hidden: number;
  /** By how much the reported context grew. Undefined where the host compacted it. */
  growth: number | undefined;
  newTurn: boolean;
  end: number;
}

type Sized = readonly { length: number; usage: Usage }[];

export function wasCompacted(before: Usage, after: Usage): boolean {
  return contextSize(after) < contextSize(before) * COMPACTED_SHARE;
}

function readSpans({ entries }: Conversation, { recorded }: Blocks, requests: Sized): Span[] {
  return requests.slice(1).map(({ length: end, usage: next }, index) => {
    const { length: start, usage } = requests[index] as Sized[number];
    const blocks = recorded.slice(start, end).flat();
    const thinking = blocks.filter(({ kind }) => kind === "thinking");
    const visible = blocks.filter(({ kind }) => kind !== "thinking");
    const reply = sumBlocks(visible.filter(({ message = 0 }) => entries[message]?.role === "assistant"));
    return {
      thinking,
      visible,
      hidden: thinking.length === 0 ? 0 : usage.reasoning || Math.max(usage.output - reply, sumBlocks(thinking)),
      growth: wasCompacted(usage, next) ? undefined : contextSize(next) - contextSize(usage),
      newTurn: entries.slice(start, end).some((_, offset) => startsTurn(entries, start + offset)),
      end,
    };
  });
}

/** Some providers drop a turn's thinking when the next turn starts, which shows as growth that falls short there. */
function dropsThinking(spans: readonly Span[]): boolean {
  let [held, votes] = [0, 0];
  for (const { hidden, visible, growth, newTurn } of spans) {
    held += hidden;
    if (!newTurn) continue;
    if (growth !== undefined) votes += sumBlocks(visible) + hidden - growth > held / 2 ? held : -held;
    held = 0;
  }
  return votes > 0;
}

function resize(blocks: readonly Block[], tokens: number): void {
  const estimated = sumBlocks(blocks);
  for (const block of blocks) block.tokens = tokens * (estimated > 0 ? block.tokens / estimated : 1 / blocks.length);
}

/**
 * Sizes the recorded blocks so that the history grows as the provider reported. Thinking takes what its response's
 * usage leaves over; the rest of each step's growth is spread over its text, and so leaves the context with it.
 */
export function fitSizes(conversation: Conversation, blocks: Blocks, requests: Sized): Sizes {
  const [first] = requests as [Sized[number]];
  const opening = blocks.recorded.slice(0, first.length).flat();
  resize(opening, Math.min(sumBlocks(opening), contextSize(first.usage)));
  const spans = readSpans(conversation, blocks, requests);
  const drops = dropsThinking(spans);
  const thinkingFrom = [0];
  const ratios: number[] = [];
  let [held, owed] = [0, 0];
  for (const { thinking, visible, hidden, growth, newTurn, end } of spans) {
    const dropped = drops && newTurn;
    const estimated = sumBlocks(visible);
    // A context that shrank a little leaves a debt, which the next steps' growth pays.
    const room = growth === undefined ? estimated + (dropped ? 0 : hidden) : growth + (dropped ? held : 0) - owed;
    const shown = dropped ? 0 : Math.max(0, Math.min(hidden, room - estimated / 2));
    const text = Math.max(room - shown, estimated / 2);
    owed = growth === undefined ? 0 : shown + text - room;
    if (growth !== undefined && estimated > TELLING_TOKENS) ratios.push(text / estimated);
    resize(thinking, shown);
    resize(visible, text);
    held = dropped ? 0 : held + shown;
    thinkingFrom.push(dropped ? end : (thinkingFrom.at(-1) as number));
  }
  blocks.scale = ratios.sort((a, b) => a - b)[ratios.length >> 1] ?? 1;
  const shrinks = spans.filter(({ growth }) => growth === undefined).length;
  return { fixedTokens: contextSize(first.usage) - sumBlocks(opening), thinkingFrom, shrinks };
}
