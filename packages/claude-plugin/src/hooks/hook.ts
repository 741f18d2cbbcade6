import { claudeCodeEnv } from "@tidemark/core";
import { type Environment, readClaudeSettings } from "@tidemark/node";
import { modelIdOf, type Payload, parsePayload } from "../payload.ts";
import { hostModel, pointOwner } from "../point.ts";
import { loadCachedConfig, saveFault, saveHandOver, takeHandOver } from "../state.ts";
import { findNudge, rememberWindow } from "./nudge.ts";

const PIN_COMMAND = /^\s*\/tidemark:pin\s+(\S.*)$/s;

/** Most events come at every step and need none of the engine, so the caller says how to load it. */
export type LoadEngine = () => Promise<typeof import("./engine.ts")>;

type Handler = (payload: Payload, env: Environment, loadEngine: LoadEngine) => Promise<object | undefined>;

function addContext({ hook_event_name }: Payload, text: string | undefined): object | undefined {
  return text ? { hookSpecificOutput: { hookEventName: hook_event_name, additionalContext: text } } : undefined;
}

const HANDLERS: Record<string, Handler> = {
  async Point(payload, env) {
    if (pointOwner(env)) return {};
    // Claude Code is off already. The variable tells the status line and the nudge.
    if (readClaudeSettings({ cwd: payload.cwd, env }).autoOffIn) return { env: { DISABLE_AUTO_COMPACT: "1" } };
    const config = await loadCachedConfig(payload.cwd, env);
    const options = {
      model: hostModel(config, modelIdOf(payload), payload.context_window?.context_window_size),
      lastCompactedTokens: payload.last_compacted_tokens,
      cacheSeconds: payload.cache_ttl === "1h" ? 3600 : undefined,
    };
    return { env: claudeCodeEnv(config, options) };
  },
  async Compact(payload, env, loadEngine) {
    await takeHandOver(env, payload.session_id);
    return (await loadEngine()).compactInPlace(payload, env);
  },
  async PreCompact(payload, env, loadEngine) {
    const handOver = await (await loadEngine()).archiveBeforeSummary(payload, env);
    // A sub-agent's prompt was written by a model, so it must not come back with the user's authority.
    if (!payload.agent_id) await saveHandOver(env, payload.session_id, handOver);
    return undefined;
  },
  async SessionStart(payload, env) {
    if (payload.agent_id) return undefined;
    return addContext(payload, await takeHandOver(env, payload.session_id));
  },
  async UserPromptSubmit(payload, env, loadEngine) {
    // A summary that was cancelled never collected its text.
    await takeHandOver(env, payload.session_id);
    const note = PIN_COMMAND.exec(payload.prompt ?? "")?.[1];
    if (note) await (await loadEngine()).pin(payload, env, note.trim());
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
export async function answerHook(input: string, env: Environment, loadEngine: LoadEngine): Promise<string> {
  const payload = parsePayload(input);
  const event = String(payload.hook_event_name);
  try {
    // `cwd` follows the agent's shell, and the config and the archive belong to the project.
    const cwd = (event !== "Point" && event !== "Compact" && env.CLAUDE_PROJECT_DIR) || payload.cwd;
    const answer = Object.hasOwn(HANDLERS, event)
      ? await HANDLERS[event]?.({ ...payload, cwd }, env, loadEngine)
      : undefined;
    return answer ? JSON.stringify(answer) : "";
  } catch (error) {
    await saveFault(env, { time: Date.now(), event, message: (error as Error).message }).catch(() => undefined);
    throw error;
  }
}
