import { findSteps, findTurnStart } from "../conversation/steps.ts";
import type { Conversation, Entry } from "../conversation/types.ts";
import type { Ruler, Scale } from "../measure/ruler.ts";
import type { Usage } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";

/** The last usage that the provider reported for this history, and how many of its messages that request held. */
export interface Reported {
  usage: Usage;
  length: number;
  /** The largest request that this model answered in the conversation, which shows the least that its window holds. */
  peak?: number | undefined;
}

/** The size of a request, and how it was arrived at. */
export interface Gauge {
  tokens: number;
  /** The part that the provider reported. The rest is estimated. */
  reportedTokens: number;
  /** The estimated part holds little hidden reasoning, so the next usage can correct the estimator. */
  telling: boolean;
  /** Reasoning that no earlier request held. */
  newThinking: number;
}

const SCALE_RANGE = [0.5, 3] as const;
/** A correction counts in full once it rests on this many tokens. */
const FULL_WEIGHT_TOKENS = 20_000;

function thinkingTokens(entries: readonly Entry[], ruler: Ruler): number {
  return entries.reduce(
    (sum, { items }) => items.reduce((inner, item) => inner + (item.kind === "thinking" ? ruler.item(item) : 0), sum),
    0,
  );
}

/**
 * Starts from reported usage and estimates only what came since. `current` is the request after its checkpoint, and
 * `added` the messages that the client appended since the reported one.
 */
export function gauge(
  current: Conversation,
  ruler: Ruler,
  since?: { usage: Usage; added: readonly Entry[]; fixedGrowth: number },
): Gauge {
  const estimated = since?.added ?? current.entries;
  const thinking = thinkingTokens(estimated, ruler);
  if (!since) {
    const tokens = ruler.request(current);
    return { tokens, reportedTokens: 0, telling: thinking < tokens / 10, newThinking: 0 };
  }
  const reportedTokens = contextSize(since.usage);
  const growth = ruler.range(estimated) + since.fixedGrowth;
  // Reasoning that is sent back takes as much room as the reply's usage says, whatever its signature suggests.
  const reply = estimated.slice(
    0,
    Math.max(
      0,
      estimated.findIndex(({ role }) => role !== "assistant"),
    ),
  );
  const reasons = reply.some(({ items }) => items.some(({ kind }) => kind === "thinking"));
  const unseen = reasons ? Math.max(0, since.usage.output - ruler.range(reply)) : 0;
  return {
    tokens: reportedTokens + growth + unseen,
    reportedTokens,
    telling: thinking + unseen < growth / 10,
    newThinking: thinking + unseen,
  };
}

/** Moves the estimator's scale toward what the provider reported, in step with how much text that report covers. */
export function correctScale(
  scale: Scale,
  { tokens, reportedTokens, telling }: Gauge,
  fixedTokens: number,
  actual: number,
): Scale {
  const estimated = tokens - reportedTokens;
  if (!telling || estimated <= 0 || actual <= reportedTokens) return scale;
  const ratio = (actual - reportedTokens) / estimated;
  const moved = (value: number, covered: number): number => {
    const corrected = value * ratio ** Math.min(1, covered / FULL_WEIGHT_TOKENS);
    return Math.round(Math.min(SCALE_RANGE[1], Math.max(SCALE_RANGE[0], corrected)) * 1000) / 1000;
  };
  if (reportedTokens > 0) return { fixed: scale.fixed, text: moved(scale.text, estimated) };
  return { fixed: moved(scale.fixed, fixedTokens * 10), text: moved(scale.text, estimated - fixedTokens) };
}

/** Where each step of the current turn begins. */
export function findTurnSteps({ entries }: Conversation): number[] {
  const start = findTurnStart(entries);
  return findSteps(entries).filter((step) => step > start);
}
