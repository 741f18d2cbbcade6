import { pricesAt } from "../measure/cost.ts";
import type { Model } from "../measure/types.ts";

/** What the agent is expected to fetch again after a compaction, in tokens written to the cache. */
const REREAD_TOKENS = 6000;
/** A rewrite between turns disturbs nothing in progress, so it is bought at a discount. */
const TURN_START_DISCOUNT = 0.7;

/** What is known about the prompt cache of a conversation. */
export interface CacheState {
  /** What carrying removable tokens has cost since the last rewrite. */
  rentUsd: number;
  /** The cache lifetime that the requests ask for. */
  seconds?: number | undefined;
  /** Time since the last request. */
  idleSeconds?: number | undefined;
  /** The provider's usage shows that these requests are not cached at all. */
  unused?: boolean | undefined;
}

/** The money side of compacting a context of `tokens` down to `after`. */
export interface Economy {
  /** What the removable tokens add to this request. */
  carryUsd: number;
  /** The rent so far, this request included. */
  rentUsd: number;
  /** The cache rewrite, and what the agent will read again. */
  rewriteUsd: number;
  cacheExpired: boolean;
  worthwhile: boolean;
}

export interface EconomyInput {
  model: Model;
  tokens: number;
  fixedTokens: number;
  keepTokens: number;
  cache: CacheState;
  atTurnStart: boolean;
}

/**
 * Rent or buy: rewrite once the rent paid on removable tokens reaches the price of the rewrite. It needs no forecast,
 * and for a context that grows steadily it is also the cheapest fixed interval. Undefined where prices are unknown.
 */
export function weighRewrite(input: EconomyInput): Economy | undefined {
  const { model, tokens, fixedTokens, keepTokens, cache, atTurnStart } = input;
  const after = Math.min(tokens, fixedTokens + keepTokens);
  const [now, then] = [pricesAt(model, tokens), pricesAt(model, after)];
  if (!now || !then) return undefined;
  const seconds = cache.seconds ?? model.cacheSeconds;
  const write = cache.unused ? "input" : seconds === 3600 ? "cacheWriteLong" : "cacheWrite";
  const cacheExpired = !cache.unused && (cache.idleSeconds ?? 0) > seconds;
  const carry = cache.unused || cacheExpired ? write : "cacheRead";
  const carryUsd = (tokens * now[carry] - after * then[carry]) / 1e6;
  const rewriteUsd = (keepTokens * (then[write] - then[carry]) + REREAD_TOKENS * then[write]) / 1e6;
  const rentUsd = cache.rentUsd + carryUsd;
  const worthwhile = rewriteUsd > 0 && rentUsd >= rewriteUsd * (atTurnStart ? TURN_START_DISCOUNT : 1);
  return { carryUsd, rentUsd, rewriteUsd, cacheExpired, worthwhile };
}
