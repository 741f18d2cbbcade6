import { LRUCache } from "lru-cache";
import type { Part } from "./prompt.ts";

const MIN_TOKENS = 1024;

/** How a provider's cache treats one request. */
export interface CacheRules {
  /** How many positions before a marked part an entry can still be found. */
  lookBack: number;
  /** Whether writes are reported apart from ordinary input. */
  billsWrites: boolean;
}

/** Exact prefixes that earlier requests marked, until they lapse. */
export class PromptCache {
  readonly #entries = new LRUCache<string, { usedAt: number; lifeMs: number }>({ max: 50_000 });

  /** Reads the longest entry in reach, renewing it, and writes one at each marked part. */
  use(parts: Part[], rules: CacheRules, now: number): { cacheRead: number; cacheWrite: number } {
    let cacheRead = 0;
    let reach = Number.POSITIVE_INFINITY;
    for (const part of parts.toReversed()) {
      if (part.cacheMs) reach = part.position - rules.lookBack;
      const entry = part.position >= reach ? this.#entries.get(part.prefix) : undefined;
      if (entry && now - entry.usedAt <= entry.lifeMs) {
        entry.usedAt = now;
        cacheRead = part.tokens;
        break;
      }
    }
    let written = cacheRead;
    for (const { prefix, tokens, cacheMs } of parts) {
      if (!cacheMs || tokens < MIN_TOKENS) continue;
      this.#entries.set(prefix, { usedAt: now, lifeMs: cacheMs });
      written = Math.max(written, tokens);
    }
    return { cacheRead, cacheWrite: rules.billsWrites ? written - cacheRead : 0 };
  }
}
