import { costOf } from "../measure/cost.ts";
import type { Overflow } from "../measure/overflow.ts";
import type { Usage } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";
import type { Decision } from "../policy/decide.ts";
import { uncompactedCost, withCacheLife } from "./bill.ts";
import { correctScale } from "./gauge.ts";
import type { LedgerLine } from "./ledger.ts";
import type { Reading } from "./reading.ts";
import { totalMediaBytes } from "./rewrite.ts";

/** Where the provider names no limit, it is taken to be this share of what it refused. */
const REFUSED_SHARE = { tokens: 0.9, bytes: 0.5 };

/** Usage this many times the request's known size is a sum over several calls, and not the size of one. */
const SUM_FACTOR = { estimated: 3, reported: 1.5 };

/** Turns a response's usage into the log line of its request. A total of requests already logged gives none. */
export type Lesson = (usage: Usage) => LedgerLine | undefined;

/** The lesson holds only figures, so an idle session does not keep a conversation in memory. */
export function learnFromUsage(reading: Reading, { economy, limits }: Decision): Lesson {
  const { model, scale, gauge, time } = reading;
  const fixedTokens = reading.ruler.fixed(reading.conversation);
  const { cacheSeconds } = reading.conversation;
  const { length } = reading.conversation.entries;
  const hash = reading.position.hash(length) as string;
  const checkpoint = reading.position.checkpoint?.key;
  const removed = reading.position.checkpoint?.tokensRemoved ?? 0;
  const previousTokens = reading.position.previous?.uncompactedTokens;
  // A request that starts a new cache entry owes no rent yet.
  const rentUsd = gauge.reportedTokens > 0 && !economy?.cacheExpired ? (economy?.rentUsd ?? 0) : 0;
  let answered = Infinity;
  return (reported) => {
    const usage = withCacheLife(reported, cacheSeconds);
    const tokens = contextSize(usage);
    if (tokens > answered * SUM_FACTOR.reported) return undefined;
    if (tokens > model.window && tokens > gauge.tokens * SUM_FACTOR.estimated)
      return { type: "spend", model: model.id, usage, costUsd: costOf(usage, model) };
    answered = tokens;
    return {
      type: "request",
      time,
      model: model.id,
      window: limits.window,
      length,
      hash,
      checkpoint,
      usage,
      costUsd: costOf(usage, model),
      uncompactedUsd: uncompactedCost(usage, model, removed, previousTokens, economy?.cacheExpired ?? false),
      uncompactedTokens: tokens + removed,
      rentUsd,
      fixedTokens: Math.round(fixedTokens / scale.fixed),
      scale: correctScale(scale, gauge, fixedTokens, tokens),
    };
  };
}

export function learnFromOverflow(
  { model, scale, gauge, situation, current }: Reading,
  { kind, limit, actual }: Overflow,
): LedgerLine {
  if (kind === "bytes") {
    return {
      type: "limit",
      model: model.id,
      mediaBytes: Math.floor(totalMediaBytes(current) * REFUSED_SHARE.bytes) || undefined,
    };
  }
  const refused = (actual ?? situation.tokens) + (situation.replyTokens ?? 0);
  return {
    type: "limit",
    model: model.id,
    tokens: limit ?? Math.min(model.window, Math.floor(refused * REFUSED_SHARE.tokens)),
    scale: actual === undefined ? undefined : correctScale(scale, gauge, situation.fixedTokens, actual),
  };
}
