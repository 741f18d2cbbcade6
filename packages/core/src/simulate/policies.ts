import type { Json } from "../conversation/types.ts";
import { FORMAT, readMessages } from "../formats/read.ts";
import { claudeCodeCompactsAt } from "../policy/claude-code.ts";
import { type ConfigInput, resolveConfig } from "../policy/config.ts";
import { PRESET_NAMES } from "../policy/presets.ts";
import { createSession } from "../session/session.ts";
import type { Policy, PolicyRun } from "./replay.ts";
import { filler } from "./script.ts";

/** Claude Code 2.1 was seen to give a 1M model this window by default. The sizes of a summary are assumed. */
const CLAUDE_CODE = { window: 400_000, promptTokens: 2000, summaryTokens: 5000 };

/** The ids of the policies that are not presets. */
export const POLICY_IDS = { none: "none", claudeCode: "claude-code", custom: "custom" } as const;

export const NO_COMPACTION: Policy = {
  id: POLICY_IDS.none,
  label: "no compaction",
  start: () => ({ prepare: ({ messages }) => ({ messages }) }),
};

/** A model of Claude Code's own compaction: a summary at its default point, followed by the newest step. */
export const CLAUDE_CODE_DEFAULT: Policy = {
  id: POLICY_IDS.claudeCode,
  label: "Claude Code's default",
  standIn: true,
  start({ format }): PolicyRun {
    let [head, from, rounds]: [Json[], number, number] = [[], 0, 0];
    return {
      prepare({ messages: history, model, measure }) {
        const point = claudeCodeCompactsAt({ modelWindow: Math.min(model.window, CLAUDE_CODE.window), env: {} });
        const messages = head.concat(history.slice(from));
        const newest = history.findLastIndex(({ role }) => role === "assistant");
        if (newest <= from || measure(messages) < point) return { messages };
        const { promptTokens, summaryTokens: outputTokens } = CLAUDE_CODE;
        const summary = { messages: head.concat(history.slice(from, newest)), promptTokens, outputTokens };
        head = [FORMAT[format].userMessage(`${++rounds}${filler(outputTokens, model.family)}`, false)];
        from = newest;
        return { messages: head.concat(history.slice(from)), compacted: true, summaries: [summary] };
      },
    };
  },
};

/** The engine itself: a real session with these settings, on a store of its own. No compaction model is called. */
export function enginePolicy(id: string, label: string, config: ConfigInput): Policy {
  return {
    id,
    label,
    start({ format }): PolicyRun {
      let now = 0;
      let fault: string | undefined;
      const session = createSession({
        id,
        format,
        config: { ...config, compaction: { ...config.compaction, model: null } },
        routes: { command: "tidemark recall" },
        clock: () => now,
      });
      session.on("fault", ({ error }) => {
        fault = error.message;
      });
      return {
        async prepare({ request, model, time }) {
          [now, fault] = [time, undefined];
          const prepared = await session.prepare(request, { model: model.id });
          return { messages: readMessages(prepared.request), compacted: prepared.report !== undefined, fault };
        },
        record: (usage) => session.record(usage),
      };
    },
  };
}

/** The id of the policy that stands for a user's settings: their preset, unless they change when or how it compacts. */
export function policyIdOf(config: ConfigInput): string {
  const { preset, compaction } = resolveConfig(config);
  const plain = { ...resolveConfig({ preset }).compaction, model: compaction.model };
  return JSON.stringify(compaction) === JSON.stringify(plain) ? preset : POLICY_IDS.custom;
}

/** No compaction, the host's own where it is modelled, each preset, and the user's settings where they are none of these. */
export function standardPolicies(config: ConfigInput, source: string | undefined): Policy[] {
  const { models = {} } = config;
  const custom = policyIdOf(config) === POLICY_IDS.custom;
  return [
    NO_COMPACTION,
    ...(source === POLICY_IDS.claudeCode ? [CLAUDE_CODE_DEFAULT] : []),
    ...PRESET_NAMES.map((preset) => enginePolicy(preset, preset, { preset, models })),
    ...(custom ? [enginePolicy(POLICY_IDS.custom, "your settings", config)] : []),
  ];
}
