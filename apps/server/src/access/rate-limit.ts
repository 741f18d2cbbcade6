import type { MiddlewareHandler } from "hono";
import { Problem } from "../http/problem.ts";
import type { Env, Services } from "../services.ts";

const MINUTE = 60_000;
const DEFAULT_RATE = { hosted: 6000, local: 60_000 };

/** Counts each tenant's requests on this replica, a minute at a time. */
export function limitRate({ options, keyRequired }: Services): MiddlewareHandler<Env> {
  const limit = options.requestsPerMinute ?? (keyRequired ? DEFAULT_RATE.hosted : DEFAULT_RATE.local);
  const windows = new Map<string, { endsAt: number; count: number }>();
  return (c, next) => {
    const now = Date.now();
    const known = windows.get(c.var.tenant);
    const window = known && known.endsAt > now ? known : { endsAt: now + MINUTE, count: 0 };
    windows.set(c.var.tenant, window);
    if (limit === 0 || ++window.count <= limit) return next();
    const seconds = String(Math.ceil((window.endsAt - now) / 1000));
    const detail = `The limit is ${limit} requests a minute. Try again in ${seconds} s.`;
    throw new Problem(429, "rate_limited", detail, { headers: { "retry-after": seconds } });
  };
}
