import type { MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import { Problem } from "../http/problem.ts";
import type { Env, Services } from "../services.ts";

const MINUTE = 60_000;
const DEFAULT_RATE = { hosted: 6000, local: 60_000 };
const MAX_COUNTED = 100_000;

/** Counts events by name on this replica, a minute at a time. */
export class RateLimit {
  readonly #windows = new LRUCache<string, { endsAt: number; count: number }>({
    maxSize: MAX_COUNTED,
    sizeCalculation: () => 1,
  });
  readonly #limit: number;
  readonly #what: string;

  /** @param limit 0 is none. @param what Names the events in the refusal. */
  constructor(limit: number, what: string) {
    this.#limit = limit;
    this.#what = what;
  }

  /** Counts one, and throws a 429 if it is past the limit. Returns how many are left. */
  count(name: string): number {
    const now = Date.now();
    const known = this.#windows.get(name);
    const window = known && known.endsAt > now ? known : { endsAt: now + MINUTE, count: 0 };
    if (window !== known) this.#windows.set(name, window);
    if (this.#limit === 0 || ++window.count <= this.#limit) return this.#limit - window.count;
    const seconds = String(Math.ceil((window.endsAt - now) / 1000));
    const detail = `The limit is ${this.#limit} ${this.#what} a minute. Try again in ${seconds} s.`;
    throw new Problem(429, "rate_limited", detail, { headers: { "retry-after": seconds } });
  }
}

/** Limits each tenant's requests. */
export function limitRate({ options, keyRequired }: Services): MiddlewareHandler<Env> {
  const limit = options.requestsPerMinute ?? (keyRequired ? DEFAULT_RATE.hosted : DEFAULT_RATE.local);
  const requests = new RateLimit(limit, "requests");
  return (c, next) => {
    requests.count(c.var.tenant);
    return next();
  };
}
