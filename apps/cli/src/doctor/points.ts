import { hostModel } from "@tidemark/claude-plugin/point";
import {
  type ClaudeCodeEnv,
  type Config,
  claudeCodeCompactsAt,
  claudeCodeWindow,
  findLimits,
  type Model,
  resolveModel,
} from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import type { Point } from "./findings.ts";

/** Claude Code's default model, and one with the smaller window. */
const MODELS = ["claude-opus-5-6", "claude-haiku-4-5"] as const;

/** Where Claude Code will act on a model of each window, given the variables that it will have for that model. */
export function findPoints(config: Config, env: Environment, variablesFor: (model: Model) => ClaudeCodeEnv): Point[] {
  return MODELS.map((id) => {
    const window = claudeCodeWindow(resolveModel(id).window, env);
    const model = hostModel(config, id, window);
    const point = claudeCodeCompactsAt({ modelWindow: window, env: variablesFor(model) });
    const { nudgeAt = null } = findLimits(config, model, { hostCompactsAt: point });
    return { model: id, window, compactAt: point === Infinity ? null : point, nudgeAt };
  });
}
