import { type Config, claudeCodeCompactsAt, contextSize, decide } from "@tidemark/core";
import { type Environment, readLastClaudeUsage } from "@tidemark/node";
import { modelIdOf, type Payload } from "../payload.ts";
import { hostModel } from "../point.ts";
import { loadCachedConfig, readState, updateState } from "../state.ts";

/** The config, if this agent may be nudged. A launcher that manages the session does its own nudging. */
async function nudgingConfig({ agent_id, cwd }: Payload, env: Environment): Promise<Config | undefined> {
  if (agent_id || env.TIDEMARK_MANAGED_BY) return undefined;
  const config = await loadCachedConfig(cwd, env);
  return config.nudge.percent > 0 ? config : undefined;
}

/** The end of a turn names the model's window, and the next prompt does not. */
export async function rememberWindow(payload: Payload, env: Environment): Promise<undefined> {
  if (!(await nudgingConfig(payload, env))) return;
  await updateState(env, payload.session_id, { window: payload.context_window?.context_window_size });
}

/** The nudge's text, the first time that it is due since the context was last below it. */
export async function findNudge(payload: Payload, env: Environment): Promise<string | undefined> {
  const config = await nudgingConfig(payload, env);
  const last = config && payload.transcript_path && readLastClaudeUsage(payload.transcript_path);
  if (!last) return undefined;
  const state = readState(env, payload.session_id);
  const window = payload.context_window?.context_window_size ?? state.window;
  const model = hostModel(config, modelIdOf(payload) ?? last.model, window);
  const { actions, nudged } = decide(config, model, {
    tokens: contextSize(last.usage) + last.usage.output,
    hostCompactsAt: claudeCodeCompactsAt({ modelWindow: window ?? model.window, env }),
    nudged: state.nudged,
  });
  await updateState(env, payload.session_id, { nudged: nudged || undefined });
  return actions.find((action) => action.type === "nudge")?.text;
}
