import {
  CLAUDE_CODE_VARIABLES,
  type ClaudeCodeEnv,
  type Config,
  claudeCodeSwitchIsOn,
  type Model,
  resolveModel,
} from "@tidemark/core";
import type { Environment } from "@tidemark/node";

/** The model with the window that Claude Code gives it, unless the user's config names a smaller one. */
export function hostModel(config: Config, id: string | undefined, window: number | undefined): Model {
  const model = resolveModel(id, config.models);
  return !window || (model.source === "config" && model.window < window) ? model : { ...model, window };
}

/**
 * Who has decided the compaction point, if not this plugin: a launcher such as `paseo`, or the `user` through a
 * variable. The mod notes what it set in `TIDEMARK_CLAUDE_ENV`, which tells its values from the user's, in a nested
 * Claude Code too.
 */
export function pointOwner(env: Environment): string | undefined {
  if (env.TIDEMARK_MANAGED_BY) return env.TIDEMARK_MANAGED_BY;
  const ours: ClaudeCodeEnv = JSON.parse(env.TIDEMARK_CLAUDE_ENV || "{}");
  const isSet = (name: string): boolean =>
    name.startsWith("DISABLE_") ? claudeCodeSwitchIsOn(env[name]) : Boolean(env[name]);
  return CLAUDE_CODE_VARIABLES.some((name) => isSet(name) && env[name] !== ours[name]) ? "user" : undefined;
}
