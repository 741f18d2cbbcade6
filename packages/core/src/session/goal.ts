import type { Goal } from "../compact/fold.ts";
import type { Ruler } from "../measure/ruler.ts";
import type { Config } from "../policy/config.ts";
import { chooseKeepTokens, decide, type Trigger } from "../policy/decide.ts";
import type { ByPrice } from "../policy/economy.ts";
import type { Limits } from "../policy/limits.ts";
import type { Order } from "./order.ts";
import type { Reading } from "./reading.ts";
import type { Workshop } from "./workshop.ts";

/** Estimates are aimed this far under a budget. */
const BUDGET_MARGIN = 0.99;
/** Whatever must be kept, a compaction ends within this share of the room below the compaction point. */
const LIMIT_SHARE = 0.85;
/** A digest sized by price takes at most this share of what it replaces, and of the room. */
const PRICED_SHARE = 0.6;
/** A compaction that the size did not call for still leaves at most this share, so that it is worth having. */
const SHRINK_SHARE: Partial<Record<Trigger, number>> = { manual: 0.3, intra: 0.4, overflow: 0.5 };

/** The goal for a budget that covers the whole request. */
function goalForBudget(budget: number, fixedTokens: number, mediaBytes: number): Goal {
  const limit = (budget - fixedTokens) * BUDGET_MARGIN;
  return { target: limit, limit, wordsLimit: budget / 2, mediaBytes };
}

interface GoalInput {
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
function goalForDecision({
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
function goalByPrice(goal: Goal, { bar, mostTokens }: ByPrice, historyTokens: number): Goal {
  const most = Math.min(mostTokens, historyTokens * PRICED_SHARE, goal.limit * PRICED_SHARE);
  return { ...goal, byPrice: { bar, mostTokens: most } };
}

/** What an order must achieve. Pruning has no goal. */
export function chooseGoal(workshop: Workshop, reading: Reading, order: Order, ruler: Ruler): Goal | undefined {
  const { config } = workshop;
  const { trigger, budget } = order;
  const { conversation, position, situation, turnSteps, mediaLimit: mediaBytes } = reading;
  const fixedTokens = ruler.fixed(conversation);
  if (trigger === "prune") return undefined;
  if (budget !== undefined) return goalForBudget(budget, fixedTokens, mediaBytes);
  const { limits, economy } = decide(config, reading.model, { ...situation, manual: true });
  const keepTokens = chooseKeepTokens(config, limits, fixedTokens);
  const input = { config, limits, trigger, keepTokens, fixedTokens, mediaBytes };
  if (trigger === "economy" && economy && config.compaction.keep_tokens === null) {
    // A model's summary is rewritten as a whole at each compaction, so it cannot stay in a cached layer.
    const layers = conversation.spareMarker !== undefined && !workshop.summaries.summarizer;
    const below = layers && economy.addsLayer ? (position.checkpoint?.plan.folds ?? []) : [];
    const belowTokens = below.length > 0 ? (situation.cache?.layerTokens ?? 0) : 0;
    const historyTokens = situation.tokens - fixedTokens - belowTokens;
    const goal = goalForDecision({
      ...input,
      keepTokens: economy.keepTokens,
      fixedTokens: fixedTokens + belowTokens,
      historyTokens,
    });
    return { ...goalByPrice(goal, economy.byPrice, historyTokens), layer: layers ? { below } : undefined };
  }
  if (trigger !== "intra") return goalForDecision({ ...input, historyTokens: situation.tokens - fixedTokens });

  // The fold starts at the turn's first step, or where a fold that reaches back before the turn ends.
  const base = position.checkpoint?.plan;
  const first = turnSteps[0] as number;
  const from = base?.folds.find((fold) => fold.from < first && fold.to > first)?.to ?? first;
  const historyTokens = ruler.range(conversation.entries, from, turnSteps.at(-1));
  return { ...goalForDecision({ ...input, historyTokens }), withinTurn: { from, base } };
}
