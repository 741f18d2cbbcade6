import {
  type ClaudeCodeEnv,
  claudeCodeCompactsAt,
  claudeCodeEnv,
  type Decision,
  decide,
  resolveModel,
  type Situation,
} from "@tidemark/core";
import type { ContextUse, Points } from "./figures.ts";
import { type Settings, toConfig } from "./settings.ts";

/** What a managed chat is launched with. `TIDEMARK_MANAGED_BY` has the Claude Code plugin leave both points to this one. */
export function launchVariables(settings: Settings): Record<string, string> {
  return { ...(claudeCodeEnv(toConfig(settings)) as Record<string, string>), TIDEMARK_MANAGED_BY: "paseo" };
}

/** The engine's decision for a chat whose Claude Code sees `env`. */
export function decideFor(
  settings: Settings,
  env: ClaudeCodeEnv,
  { tokens, window }: ContextUse,
  state: Pick<Situation, "nudged" | "subagent"> = {},
): Decision {
  const hostCompactsAt = claudeCodeCompactsAt({ modelWindow: window, env });
  return decide(toConfig(settings), { ...resolveModel("claude"), window }, { tokens, hostCompactsAt, ...state });
}

/** Where such a chat is nudged and compacted, on a model with this window. */
export function findPoints(settings: Settings, env: ClaudeCodeEnv, window: number): Points {
  const { nudgeAt, compactAt } = decideFor(settings, env, { tokens: 0, window }).limits;
  return { nudgeAt, compactAt: Number.isFinite(compactAt) ? compactAt : undefined };
}
