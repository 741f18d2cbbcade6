import { costOf } from "../measure/cost.ts";
import type { Model, Usage } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";

/**
 * Models what a request would have cost with `removed` more tokens in its history and no rewrite: all that the
 * request before it held is read from the cache, unless that has expired.
 */
export function uncompactedCost(
  usage: Usage,
  model: Model,
  removed: number,
  previousTokens: number | undefined,
  cacheExpired: boolean,
): number | undefined {
  if (removed <= 0) return costOf(usage, model);
  if (usage.cacheRead + usage.cacheWrite === 0) return costOf({ ...usage, input: usage.input + removed }, model);
  const tokens = contextSize(usage) + removed;
  const cacheRead = cacheExpired ? usage.cacheRead : Math.min(tokens, previousTokens ?? usage.cacheRead + removed);
  const fresh = tokens - cacheRead;
  const input = usage.cacheWrite > 0 ? Math.min(usage.input, fresh) : fresh;
  const cacheWrite = fresh - input;
  return costOf(
    { ...usage, input, cacheRead, cacheWrite, cacheWriteLong: usage.cacheWriteLong > 0 ? cacheWrite : 0 },
    model,
  );
}

/** Some servers do not say which cache a write went to. The request did. */
export function withCacheLife(usage: Usage, cacheSeconds: number | undefined): Usage {
  return cacheSeconds === 3600 && usage.cacheWriteLong === 0 ? { ...usage, cacheWriteLong: usage.cacheWrite } : usage;
}
