import type { Model } from "../measure/types.ts";
import { formatDollars, formatTokens } from "../measure/wording.ts";
import type { Config } from "./config.ts";
import { type CacheState, type Economy, weighRewrite } from "./economy.ts";
import { findLimits, type LimitOptions, type Limits } from "./limits.ts";

/** Pruning runs only when it frees this much, so that it comes in batches. */
const PRUNE_MIN_TOKENS = 20_000;
const KEEP_TOKENS = 24_000;
/** History kept after a compaction takes at most this share of the room below the compaction point. */
const KEEP_SHARE = 0.35;
/** A compaction must free this share of the compaction point, or it would be due again at once. */
const MIN_GAIN_SHARE = 0.1;
/** Economy's prices already hold it back, so it waits only for this much growth. */
const ECONOMY_GROWTH_TOKENS = 8000;

export type Trigger = "manual" | "overflow" | "threshold" | "token-limit" | "economy" | "intra" | "prune";

export type Action =
  | { type: "compact"; trigger: Exclude<Trigger, "prune">; keepTokens: number; reason: string }
  | { type: "prune"; reason: string }
  | { type: "nudge"; text: string; reason: string }
  | { type: "alert"; costUsd: number; reason: string };

/** The measurements and the little state that a decision rests on. Only `tokens` is required. */
export interface Situation extends LimitOptions {
  /** The size of the request, with its system prompt and tools. */
  tokens: number;
  /** The part of it that no compaction can remove. */
  fixedTokens?: number;
  /** Steps since the user last spoke. 0 is the start of a turn. */
  turnSteps?: number;
  /** The turn's steps since the last fold, and their size. */
  unfolded?: { steps: number; tokens: number };
  /** What pruning would free. A function is called only when the answer matters. */
  prunableTokens?: number | (() => number);
  /** The size that the last compaction left. */
  lastCompactedTokens?: number | undefined;
  cache?: CacheState;
  costUsd?: number;
  nudged?: boolean;
  alerted?: boolean;
  subagent?: boolean;
  manual?: boolean;
}

export interface Decision {
  actions: Action[];
  /** Why the history is, or is not, rewritten. */
  reason: string;
  limits: Limits;
  economy: Economy | undefined;
  /** The `nudged` to pass next time. */
  nudged: boolean;
}

/** How much history a compaction leaves. */
export function chooseKeepTokens({ compaction }: Config, { compactAt }: Limits, fixedTokens: number): number {
  const room = Math.max(0, compactAt - fixedTokens);
  return Math.floor(Math.min(compaction.keep_tokens ?? Math.min(KEEP_TOKENS, room * KEEP_SHARE), room * 0.8));
}

function describeEconomy({ rentUsd, rewriteUsd, carryUsd, cacheExpired }: Economy): string {
  const rewrite = formatDollars(rewriteUsd);
  return cacheExpired
    ? `The cache has expired: sending the old history again costs ${formatDollars(carryUsd)}, compacting it ${rewrite}.`
    : `Carrying old history has cost ${formatDollars(rentUsd)}, ${formatDollars(carryUsd)} on this request; a rewrite costs ${rewrite}.`;
}

/** The rewrite that is due, or the reason that none is. */
function decideRewrite(
  config: Config,
  situation: Situation,
  limits: Limits,
  keepTokens: number,
  economy?: Economy,
): Action | string {
  const { compaction } = config;
  const { tokens, fixedTokens = 0, turnSteps = 0, unfolded, prunableTokens = 0 } = situation;
  const compact = (trigger: Exclude<Trigger, "prune">, reason: string): Action => ({
    type: "compact",
    trigger,
    keepTokens,
    reason,
  });
  const [size, point] = [formatTokens(tokens), formatTokens(limits.compactAt)];
  const money = economy ? ` ${describeEconomy(economy)}` : "";
  const price = economy
    ? ` The rewrite costs ${formatDollars(economy.rewriteUsd)} and spares ${formatDollars(economy.carryUsd)} a request.`
    : "";
  if (situation.manual) return compact("manual", "Compaction was asked for.");
  if (!compaction.auto) return "Automatic compaction is off.";
  if (tokens > limits.usable) {
    return compact(
      "overflow",
      `${size} tokens do not fit the ${formatTokens(limits.usable)} that leave room for a reply.`,
    );
  }

  const floor = Math.max(fixedTokens + keepTokens, situation.lastCompactedTokens ?? 0);
  const gains = tokens - floor >= Math.min(limits.compactAt * MIN_GAIN_SHARE, PRUNE_MIN_TOKENS);
  const pastFloors = (steps: number, used: number): boolean =>
    compaction.intra && steps >= compaction.intra_min_steps && used > compaction.intra_min_tokens;
  const mayCompact = turnSteps === 0 || pastFloors(turnSteps, tokens);
  const reached = tokens >= limits.compactAt;
  if (reached && gains && mayCompact) {
    const trigger = limits.compactAt === compaction.threshold_tokens ? "token-limit" : "threshold";
    return compact(trigger, `${size} tokens reached the compaction point of ${point}.${price}`);
  }
  const grown = tokens - (situation.lastCompactedTokens ?? 0) >= ECONOMY_GROWTH_TOKENS;
  const cheaper = compaction.economy && economy?.worthwhile && grown && tokens >= compaction.economy_min_tokens;
  if (cheaper && mayCompact) return compact("economy", describeEconomy(economy));
  if (compaction.intra_eager && unfolded && pastFloors(unfolded.steps, unfolded.tokens)) {
    return compact(
      "intra",
      `${unfolded.steps} steps of this turn hold ${formatTokens(unfolded.tokens)} tokens.${price}`,
    );
  }
  if (limits.pruneAt !== undefined && tokens > limits.pruneAt) {
    const freed = typeof prunableTokens === "number" ? prunableTokens : prunableTokens();
    const reason = `${size} tokens passed ${formatTokens(limits.pruneAt)}, and old tool output holds ${formatTokens(freed)}.`;
    if (freed >= PRUNE_MIN_TOKENS) return { type: "prune", reason };
  }
  if (reached && !gains) {
    const fixed = formatTokens(fixedTokens);
    const last = floor > fixedTokens + keepTokens ? `the last compaction left ${formatTokens(floor)}, of which ` : "";
    return `${size} tokens are past the compaction point of ${point}, but ${last}the system prompt and tools take ${fixed}, so there is too little to gain.`;
  }
  if (reached || cheaper)
    return `Compaction is due at ${size} tokens, and waits for more steps or the end of the turn.${money}`;
  return `${size} tokens are below the compaction point of ${point}.${money}`;
}

/** Fills in the nudge's `{pct}`, `{window}` and `{compact}`. */
function nudgeText(config: Config, { window, compactAt }: Limits, tokens: number): string {
  const share = (part: number): string => String(Math.round((100 * part) / window));
  const values: Record<string, string> = {
    pct: share(tokens),
    window: formatTokens(window),
    compact: share(Math.min(compactAt, window)),
  };
  return config.nudge.text.replace(/\{(pct|window|compact)\}/g, (_, name: string) => values[name] as string);
}

/** The part of `decide` that is also due after a response, when the cost has just risen. */
export function decideAlert(
  config: Config,
  { costUsd = 0, alerted }: Pick<Situation, "costUsd" | "alerted">,
): Extract<Action, { type: "alert" }> | undefined {
  if (!config.cost_alert_usd || costUsd <= config.cost_alert_usd || alerted) return undefined;
  const reason = `This session has cost ${formatDollars(costUsd)}, past the alert at $${config.cost_alert_usd}.`;
  return { type: "alert", costUsd, reason };
}

/** What to do before a request is sent. A pure function: the same arguments give the same decision. */
export function decide(config: Config, model: Model, situation: Situation): Decision {
  const { tokens, fixedTokens = 0, cache = { rentUsd: 0 } } = situation;
  const limits = findLimits(config, model, situation);
  const keepTokens = chooseKeepTokens(config, limits, fixedTokens);
  const economy = weighRewrite({ model, tokens, fixedTokens, keepTokens, cache, atTurnStart: !situation.turnSteps });
  const rewrite = decideRewrite(config, situation, limits, keepTokens, economy);
  const actions = typeof rewrite === "string" ? [] : [rewrite];

  // A nudge that comes with or after the compaction is too late to be of use.
  const pastNudge = limits.nudgeAt !== undefined && tokens >= limits.nudgeAt;
  const inTime = !config.compaction.auto || (tokens < limits.compactAt && actions[0]?.type !== "compact");
  const nudges = pastNudge && inTime && !situation.nudged && !situation.subagent;
  if (nudges) {
    const reason = `${formatTokens(tokens)} tokens reached the nudge at ${formatTokens(limits.nudgeAt ?? 0)}.`;
    actions.push({ type: "nudge", text: nudgeText(config, limits, tokens), reason });
  }
  const alert = decideAlert(config, situation);
  if (alert) actions.push(alert);
  const reason = typeof rewrite === "string" ? rewrite : rewrite.reason;
  return { actions, reason, limits, economy, nudged: nudges || (pastNudge && situation.nudged === true) };
}
