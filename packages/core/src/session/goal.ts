import type { Goal } from "../compact/fold.ts";
import type { Config } from "../policy/config.ts";
import type { Trigger } from "../policy/decide.ts";
import type { ByPrice } from "../policy/economy.ts";
import type { Limits } from "../policy/limits.ts";

/** The smallest limit that providers put on a request's size is 32 MB, and text needs some of it. */
export const MEDIA_BYTES = 24_000_000;
/** Estimates are aimed this far under a budget. */
const BUDGET_MARGIN = 0.99;
/** Whatever must be kept, a compaction ends within this share of the room below the compaction point. */
const LIMIT_SHARE = 0.85;
/** A digest sized by price takes at most this share of what it replaces, and of the room. */
const PRICED_SHARE = 0.6;
/** A compaction that the size did not call for still leaves at most this share, so that it is worth having. */
const SHRINK_SHARE: Partial<Record<Trigger, number>> = { manual: 0.3, intra: 0.4, overflow: 0.5 };

/** The goal for a budget that covers the whole request. */
export function goalForBudget(budget: number, fixedTokens: number, mediaBytes: number): Goal {
  const limit = (budget - fixedTokens) * BUDGET_MARGIN;
  return { target: limit, limit, wordsLimit: budget / 2, mediaBytes };
}

export interface GoalInput {
  config: Config;
  limits: Limits;
  trigger: Trigger;
  keepTokens: number;
  fixedTokens: number;
  /** The size of the history that the compaction may touch. */
  historyTokens: number;
  mediaBytes: number;
}

/** The goal for a compaction that the policy, or the user, asked for without a budget. */
export function goalForDecision({
  config,
  limits,
  trigger,
  keepTokens,
  fixedTokens,
  historyTokens,
  mediaBytes,
}: GoalInput): Goal {
  // Where the fixed part leaves little below the compaction point, only fitting the window is asked for.
  const room = Math.max(limits.compactAt - fixedTokens, (limits.usable - fixedTokens) / 2);
  const chosen = config.compaction.keep_tokens ?? Infinity;
  const limit = Math.min(room * LIMIT_SHARE, chosen, trigger === "overflow" ? historyTokens * LIMIT_SHARE : Infinity);
  const target = Math.min(keepTokens || limit, limit, historyTokens * (SHRINK_SHARE[trigger] ?? 1));
  return { target, limit, wordsLimit: limit / 2, mediaBytes };
}

/** The same goal, with the digest's size left to the prices. */
export function goalByPrice(goal: Goal, { bar, mostTokens }: ByPrice, historyTokens: number): Goal {
  const most = Math.min(mostTokens, historyTokens * PRICED_SHARE, goal.limit * PRICED_SHARE);
  return { ...goal, byPrice: { bar, mostTokens: most } };
}
