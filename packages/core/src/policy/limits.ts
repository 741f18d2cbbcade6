import type { Model } from "../measure/types.ts";
import type { Config } from "./config.ts";

/** Room kept for a reply when the request does not say how long it may be. */
const DEFAULT_REPLY_TOKENS = 20_000;
const PRUNE_SHARE = 0.8;
/** A nudge comes at this share of the compaction point at the latest, so that the agent has room to act on it. */
const LATEST_NUDGE_SHARE = 0.9;
/** A host adds its own estimate of the newest results to the reported usage, so the engine keeps this far ahead of it. */
const BACKSTOP_SHARE = 0.9;

/** The context sizes, in tokens, at which the policy acts. */
export interface Limits {
  /** The model's window, or the lower one that the config sets. */
  window: number;
  /** The largest request that leaves room for the reply. */
  usable: number;
  compactAt: number;
  pruneAt: number | undefined;
  nudgeAt: number | undefined;
}

export interface LimitOptions {
  /** The reply length that the request asks room for. */
  replyTokens?: number | undefined;
  /** Where a host that compacts by itself will really do so. It replaces the compaction point. */
  hostCompactsAt?: number | undefined;
  /** Where the host behind a proxy would compact by itself. The compaction point stays below it. */
  backstopAt?: number | undefined;
}

export function findLimits({ compaction, nudge }: Config, model: Model, options: LimitOptions = {}): Limits {
  const window = Math.min(model.window, compaction.window_tokens ?? Infinity);
  // The reserve comes out of the model's own window once: a lowered window or an input limit may already leave it.
  const reply = options.replyTokens ?? Math.min(DEFAULT_REPLY_TOKENS, model.maxOutput, model.window / 8);
  const room = model.window - Math.min(reply, model.window / 2);
  const usable = Math.floor(Math.min(window, room, model.inputLimit ?? Infinity));
  const share = Math.floor((window * compaction.threshold_percent) / 100);
  const ahead = Math.floor((options.backstopAt ?? Infinity) * BACKSTOP_SHARE);
  const compactAt = options.hostCompactsAt ?? Math.min(share, compaction.threshold_tokens || Infinity, usable, ahead);
  const nudgeAt = Math.floor(Math.min((window * nudge.percent) / 100, compactAt * LATEST_NUDGE_SHARE));
  return {
    window,
    usable,
    compactAt,
    pruneAt: compaction.prune ? Math.floor(compactAt * PRUNE_SHARE) : undefined,
    nudgeAt: nudge.percent > 0 ? nudgeAt : undefined,
  };
}
