import type { Usage } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";
import { wasCompacted } from "./sizes.ts";

/** Longer than any cache lives. */
const LAPSE_MS = 86_400_000;

interface Timed {
  time: number;
  cacheSeconds: number;
  model: { id: string };
  recorded: Usage | undefined;
}

/** Whether the cache still held most of the request before, where the recorded usage can tell. */
function foundCache(before: Timed, now: Timed): boolean | undefined {
  if (!before.recorded || !now.recorded || before.model.id !== now.model.id) return undefined;
  return wasCompacted(before.recorded, now.recorded)
    ? undefined
    : now.recorded.cacheRead > contextSize(before.recorded) / 2;
}

/**
 * The time of each request as the cache felt it. That is the recorded time, except where the usage shows what no
 * transcript holds and no policy controls: a cache that was lost early, as when the client changed its tools, or one
 * that outlived its promised lifetime. Such a pause is lengthened or shortened, for every policy alike.
 */
export function cacheClock(requests: readonly Timed[]): { times: number[]; corrections: number } {
  let [time, corrections] = [0, 0];
  const times = requests.map((now, index) => {
    const before = requests[index - 1] ?? now;
    const pause = now.time - before.time;
    const expected = pause < before.cacheSeconds * 1000;
    const found = (index > 0 ? foundCache(before, now) : undefined) ?? expected;
    if (found !== expected) corrections += 1;
    time += found === expected ? pause : found ? 0 : LAPSE_MS;
    return time;
  });
  return { times, corrections };
}
