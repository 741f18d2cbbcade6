import {
  CLAUDE_CODE_VARIABLES,
  claudeCodeCompactsAt,
  contextSize,
  decide,
  formatDollars,
  readUsage,
} from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import { modelIdOf, parsePayload } from "./payload.ts";
import { hostModel } from "./point.ts";
import { loadCachedConfig } from "./state.ts";

/** One part of the status line. */
export interface Segment {
  text: string;
  warns: boolean;
}

/** The distance to the compaction is shown as a warning from this share of the way on. */
const NEAR_SHARE = 0.9;

function short(tokens: number): string {
  if (tokens >= 999_500) return `${Number((tokens / 1e6).toFixed(1))}M`;
  return tokens >= 1000 ? `${Math.round(tokens / 1000)}k` : String(tokens);
}

/** The status line for what Claude Code sent. Its own percentage is of the lowered window, so it is not used. */
export async function describeStatusLine(input: string, env: Environment): Promise<Segment[]> {
  const payload = parsePayload(input);
  const config = await loadCachedConfig(payload.workspace?.project_dir ?? payload.cwd, env);
  const { context_window_size: window, current_usage } = payload.context_window ?? {};
  const model = hostModel(config, modelIdOf(payload), window);
  const usage = readUsage(current_usage);
  const tokens = usage ? contextSize(usage) + usage.output : 0;
  const costUsd = Number(payload.cost?.total_cost_usd) || 0;
  const point = claudeCodeCompactsAt({ modelWindow: window ?? model.window, env });
  const { actions, limits } = decide(config, model, { tokens, costUsd, hostCompactsAt: point });

  const segment = (text: string, warns = false): Segment => ({ text, warns });
  const distance = (): Segment => {
    if (env.TIDEMARK_MANAGED_BY === "wrap") return segment("compacted by the proxy");
    if (point === Infinity) return segment("auto-compact off");
    if (tokens === 0) return segment(`compacts at ${short(point)}`);
    if (tokens >= point) return segment("compacts next", true);
    return segment(`compacts in ${short(point - tokens)}`, tokens >= point * NEAR_SHARE);
  };
  const used = [`${Math.round((100 * tokens) / limits.window)}% used`, `${short(tokens)}/${short(limits.window)}`];
  const alerts = actions.some(({ type }) => type === "alert");
  return [
    ...(tokens > 0 ? used : [`${short(limits.window)} window`]).map((text) => segment(text)),
    segment(formatDollars(costUsd)),
    // The first status line can be drawn before the mod has set the point.
    ...(tokens > 0 || CLAUDE_CODE_VARIABLES.some((name) => env[name]) ? [distance()] : []),
    ...(alerts ? [segment(`over the $${config.cost_alert_usd} alert`, true)] : []),
  ];
}
