import { pricesAt } from "../measure/cost.ts";
import type { Model, Prices } from "../measure/types.ts";

/** What the agent is expected to fetch again after a compaction, in tokens written to the cache. */
const REREAD_TOKENS = 1500;
/** Fetching something again takes one more request, a short call and its result, and brings several needed facts. */
const FETCH = { tokens: 4000, outputTokens: 150, facts: 5 };
/** About how many requests carry a digest before the next compaction. */
const REQUESTS_PER_CYCLE = 35;
/** However much rent was paid before, a rewrite must free this much now. */
const LEAST_GAIN_TOKENS = 4000;
/** A rewrite between turns disturbs nothing in progress, so it is bought at a discount. */
const TURN_START_DISCOUNT = 0.7;
/** Sizes as multiples of the usual digest: a further layer, usually and at most; a fresh digest; all layers together. */
const SIZE = { layer: 0.4, largestLayer: 0.7, largestDigest: 1.4, allLayers: 2.8 };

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
  /** The size of the digest so far, where it would stay cached if a further layer were added after it. */
  layerTokens?: number | undefined;
  /** The newest message, which stays whatever else goes. */
  newestTokens?: number | undefined;
  /** New tokens that this request would write to the cache and a compaction would drop, such as the last reasoning. */
  unwrittenTokens?: number | undefined;
}

/** Keep what is expected to spare more in fetching again than it costs to carry. */
export interface ByPrice {
  /** The fewest needed facts per token that pay. */
  bar: number;
  mostTokens: number;
}

/** The money side of compacting now. */
export interface Economy {
  /** What the removable tokens add to this request. */
  carryUsd: number;
  /** The rent so far, this request included. */
  rentUsd: number;
  /** The cache rewrite, and what the agent will read again. */
  rewriteUsd: number;
  cacheExpired: boolean;
  worthwhile: boolean;
  /** The rewrite adds a layer after the cached digest, and does not fold everything afresh. */
  addsLayer: boolean;
  /** The likely size of the text that it writes. */
  keepTokens: number;
  byPrice: ByPrice;
}

export interface EconomyInput {
  model: Model;
  tokens: number;
  fixedTokens: number;
  /** The usual size of a digest. */
  keepTokens: number;
  cache: CacheState;
  atTurnStart: boolean;
}

function factsThatPay(write: number, read: number, { output }: Prices, contextTokens: number): number {
  const keeping = write + REQUESTS_PER_CYCLE * read;
  const fetching = contextTokens * read + FETCH.tokens * write + FETCH.outputTokens * output;
  return (FETCH.facts * keeping) / fetching;
}

/**
 * Rent or buy: rewrite once the rent paid on removable tokens reaches the price of the rewrite. It needs no forecast,
 * and for a context that grows steadily it is also the cheapest fixed interval. Undefined where prices are unknown.
 */
export function weighRewrite({
  model,
  tokens,
  fixedTokens,
  keepTokens: usual,
  cache,
  atTurnStart,
}: EconomyInput): Economy | undefined {
  const seconds = cache.seconds ?? model.cacheSeconds;
  const cacheExpired = !cache.unused && (cache.idleSeconds ?? 0) > seconds;
  const cached = cache.unused || cacheExpired ? 0 : (cache.layerTokens ?? 0);
  const addsLayer = cached > 0 && cached + usual * SIZE.layer <= usual * SIZE.allLayers;
  const keepTokens = addsLayer ? usual * SIZE.layer : usual;
  const after = Math.min(tokens, fixedTokens + keepTokens + (addsLayer ? cached : 0) + (cache.newestTokens ?? 0));
  const [now, then] = [pricesAt(model, tokens), pricesAt(model, after)];
  if (!now || !then?.input) return undefined;

  const write = cache.unused ? "input" : seconds === 3600 ? "cacheWriteLong" : "cacheWrite";
  const read = cache.unused ? "input" : "cacheRead";
  const carry = cacheExpired ? write : read;
  const carryUsd = (tokens * now[carry] - after * then[carry]) / 1e6;
  const written = Math.max(0, keepTokens - (cache.unwrittenTokens ?? 0));
  const rewriteUsd = (written * (then[write] - then[carry]) + REREAD_TOKENS * then[write]) / 1e6;
  const rentUsd = cache.rentUsd + carryUsd;
  const worthwhile =
    tokens - after >= LEAST_GAIN_TOKENS && rentUsd >= rewriteUsd * (atTurnStart ? TURN_START_DISCOUNT : 1);
  const byPrice = {
    bar: factsThatPay(then[write], then[read], then, after),
    mostTokens: usual * (addsLayer ? SIZE.largestLayer : SIZE.largestDigest),
  };
  return { carryUsd, rentUsd, rewriteUsd, cacheExpired, worthwhile, addsLayer, keepTokens, byPrice };
}
