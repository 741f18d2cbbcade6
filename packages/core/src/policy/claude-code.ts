import { resolveModel } from "../measure/models.ts";
import type { Model } from "../measure/types.ts";
import type { Config } from "./config.ts";
import { chooseKeepTokens } from "./decide.ts";
import { weighRewrite } from "./economy.ts";
import { findLimits } from "./limits.ts";

/** Claude Code's own constants, measured on 2.1.358. */
const HOST = { leastWindow: 100_000, reply: 20_000, margin: 13_000 };
/** What economy assumes, since Claude Code takes its point before any request is seen. */
const TYPICAL = { model: "claude-opus-5-6", fixedTokens: 25_000, growthTokens: 1500 };
/**
 * Claude Code ends a turn whose context refills within three steps, three times in a row. So economy leaves room for
 * three of its largest tool results, and even a point that the user chose leaves room for some ordinary steps.
 */
const HEADROOM = { economy: 75_000, least: 10_000 };

/** The windows that Claude Code gives its models. */
export const CLAUDE_CODE_WINDOWS = { "200k": 200_000, "1M": 1_000_000 } as const;

/** The variables that move Claude Code's compaction point. */
export const CLAUDE_CODE_VARIABLES = [
  "CLAUDE_CODE_AUTO_COMPACT_WINDOW",
  "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE",
  "DISABLE_AUTO_COMPACT",
  "DISABLE_COMPACT",
] as const;

export type ClaudeCodeEnv = { [Name in (typeof CLAUDE_CODE_VARIABLES)[number]]?: string | undefined };

export interface ClaudeCodeOptions {
  /** With the window that Claude Code gives it. Without a model, the variables suit any. */
  model?: Model | undefined;
  /** The size of the first request after the last compaction. */
  lastCompactedTokens?: number | undefined;
  /** The cache lifetime that the requests ask for. */
  cacheSeconds?: number | undefined;
}

function readWindow(text = ""): number {
  const [, digits, unit = ""] = /^(\d+)([km]?)$/.exec(text.trim().toLowerCase()) ?? [];
  return Number(digits) * (unit === "m" ? 1e6 : unit === "k" ? 1e3 : 1) || Infinity;
}

/** Whether Claude Code takes a variable's value for yes. */
export function claudeCodeSwitchIsOn(value = ""): boolean {
  return /^(1|true|yes|on)$/i.test(value.trim());
}

/** The window that a model has in a Claude Code with these variables. */
export function claudeCodeWindow(modelWindow: number, env: Record<string, string | undefined>): number {
  const held = claudeCodeSwitchIsOn(env.CLAUDE_CODE_DISABLE_1M_CONTEXT);
  return held ? Math.min(modelWindow, CLAUDE_CODE_WINDOWS["200k"]) : modelWindow;
}

/**
 * The context size at which Claude Code compacts, or Infinity where that is turned off. With neither variable set,
 * some accounts compact a 1M model sooner than this.
 */
export function claudeCodeCompactsAt({ modelWindow, env }: { modelWindow: number; env: ClaudeCodeEnv }): number {
  if ([env.DISABLE_AUTO_COMPACT, env.DISABLE_COMPACT].some(claudeCodeSwitchIsOn)) return Infinity;
  const window = Math.min(modelWindow, Math.max(HOST.leastWindow, readWindow(env.CLAUDE_CODE_AUTO_COMPACT_WINDOW)));
  const usable = window - HOST.reply;
  const percent = Number.parseFloat(env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE ?? "");
  return Math.min(percent > 0 && percent <= 100 ? Math.floor((usable * percent) / 100) : usable, usable - HOST.margin);
}

/** The size at which a steadily growing context has paid the price of a rewrite in rent. */
function economyPoint(config: Config, model: Model, options: ClaudeCodeOptions): number {
  const limits = findLimits(config, model);
  const keepTokens = chooseKeepTokens(config, limits, TYPICAL.fixedTokens);
  const start = options.lastCompactedTokens ?? TYPICAL.fixedTokens + keepTokens;
  const fixedTokens = Math.max(0, start - keepTokens);
  const cache = { rentUsd: 0, seconds: options.cacheSeconds };
  for (let tokens = start; tokens < limits.compactAt; tokens += TYPICAL.growthTokens) {
    const economy = weighRewrite({ model, tokens, fixedTokens, keepTokens, cache, atTurnStart: false });
    if (!economy) break;
    if (economy.worthwhile) return Math.max(tokens, config.compaction.economy_min_tokens, start + HEADROOM.economy);
    cache.rentUsd = economy.rentUsd;
  }
  return Infinity;
}

/**
 * The variables that make Claude Code compact where a config says. A point in tokens is reached by lowering the
 * window, never by a small percentage: that would also hit a sub-agent on a model with a smaller window.
 */
export function claudeCodeEnv(config: Config, options: ClaudeCodeOptions = {}): ClaudeCodeEnv {
  const { auto, economy, threshold_percent: percent, threshold_tokens, window_tokens } = config.compaction;
  if (!auto) return { DISABLE_AUTO_COMPACT: "1" };
  const { model, lastCompactedTokens = 0 } = options;
  const variables = (window: number, share: number): ClaudeCodeEnv => ({
    CLAUDE_CODE_AUTO_COMPACT_WINDOW: String(window),
    CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: String(Math.min(100, Number(share.toFixed(4)))),
  });

  const window = window_tokens ?? CLAUDE_CODE_WINDOWS["1M"];
  const limit = Math.min(
    threshold_tokens || Infinity,
    economy ? economyPoint(config, model ?? resolveModel(TYPICAL.model), options) : Infinity,
  );
  const asGiven = variables(window, percent);
  // Below the least window that Claude Code takes, its point there shrinks in proportion.
  const scale = Math.min(1, window / HOST.leastWindow);
  const share = model
    ? findLimits(config, model).compactAt
    : Math.floor(scale * claudeCodeCompactsAt({ modelWindow: CLAUDE_CODE_WINDOWS["1M"], env: asGiven }));
  if (!model && scale === 1 && limit >= share) return asGiven;

  const point = Math.max(Math.min(limit, share), lastCompactedTokens && lastCompactedTokens + HEADROOM.least);
  const wanted = Math.max(Math.ceil((point * 100) / percent), point + HOST.margin) + HOST.reply;
  const lowered = Math.min(Math.max(wanted, HOST.leastWindow), model?.window ?? CLAUDE_CODE_WINDOWS["1M"]);
  return variables(lowered, (100 * (point + 0.5)) / (lowered - HOST.reply));
}
