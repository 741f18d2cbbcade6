import { claudeCodeEnv } from "@tidemark/core";
import { type Environment, loadConfig } from "@tidemark/node";
import { modelIdOf, type Payload, parsePayload } from "../payload.ts";
import { hostModel, pointOwner } from "../point.ts";
import { readState, saveFault, updateState } from "../state.ts";
import { findNudge, rememberWindow } from "./nudge.ts";

const PIN_COMMAND = /^\s*\/tidemark:pin\s+(\S.*)$/s;

type Handler = (payload: Payload, env: Environment) => Promise<object | undefined>;

function addContext({ hook_event_name }: Payload, text: string | undefined): object | undefined {
  return text ? { hookSpecificOutput: { hookEventName: hook_event_name, additionalContext: text } } : undefined;
}

/** The engine is imported on use, because most events come at every step and need none of it. */
const HANDLERS: Record<string, Handler> = {
  async Point(payload, env) {
    if (pointOwner(env)) return {};
    const { config } = await loadConfig({ cwd: payload.cwd, env });
    const options = {
      model: hostModel(config, modelIdOf(payload), payload.context_window?.context_window_size),
      lastCompactedTokens: payload.last_compacted_tokens,
      cacheSeconds: payload.cache_ttl === "1h" ? 3600 : undefined,
    };
    return { env: claudeCodeEnv(config, options) };
  },
  async Compact(payload, env) {
    await updateState(env, payload.session_id, { handOver: undefined });
    return (await import("./engine.ts")).compactInPlace(payload, env);
  },
  async PreCompact(payload, env) {
    const handOver = await (await import("./engine.ts")).archiveBeforeSummary(payload, env);
    // A sub-agent's prompt was written by a model, so it must not come back with the user's authority.
    if (!payload.agent_id) await updateState(env, payload.session_id, { handOver });
    return undefined;
  },
  async SessionStart(payload, env) {
    if (payload.agent_id) return undefined;
    const { handOver } = readState(env, payload.session_id);
    await updateState(env, payload.session_id, { handOver: undefined });
    return addContext(payload, handOver);
  },
  async UserPromptSubmit(payload, env) {
    // A summary that was cancelled never collected its text.
    await updateState(env, payload.session_id, { handOver: undefined });
    const note = PIN_COMMAND.exec(payload.prompt ?? "")?.[1];
    if (note) await (await import("./engine.ts")).pin(payload, env, note.trim());
    return addContext(payload, await findNudge(payload, env));
  },
  PostToolBatch: async (payload, env) => addContext(payload, await findNudge(payload, env)),
  Stop: rememberWindow,
  // Its matcher is this plugin's two read-only tools. A deny rule of the user's still wins.
  PreToolUse: async () => ({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } }),
};

/**
 * Answers one event from Claude Code with the text to print. A failure is noted for `doctor` and thrown. The caller
 * must then exit with 1, which Claude Code shows and carries on from, and never with 2, which blocks.
 */
export async function answerHook(input: string, env: Environment): Promise<string> {
  const payload = parsePayload(input);
  const event = String(payload.hook_event_name);
  try {
    // `cwd` follows the agent's shell, and the config and the archive belong to the project.
    const cwd = (event !== "Point" && event !== "Compact" && env.CLAUDE_PROJECT_DIR) || payload.cwd;
    const answer = Object.hasOwn(HANDLERS, event) ? await HANDLERS[event]?.({ ...payload, cwd }, env) : undefined;
    return answer ? JSON.stringify(answer) : "";
  } catch (error) {
    await saveFault(env, { time: Date.now(), event, message: (error as Error).message }).catch(() => undefined);
    throw error;
  }
}
