import { setTimeout as sleep } from "node:timers/promises";
import type { Agent, AgentHandle, Paseo } from "@getpaseo/plugin";
import type { Hooks } from "@getpaseo/plugin/server";
import { decideFor } from "../shared/policy.ts";
import { sessionIdOf, wasCleared, whyBusy } from "../shared/usage.ts";
import { measure } from "./measure.ts";
import { readOverrides } from "./overrides.ts";
import { chatOf, type Plugin, situate } from "./plugin.ts";

const SETTLE_MS = 200;
const SETTLE_ATTEMPTS = 5;

/** The agent's record, which can still say `running` for a moment after its turn has ended. */
async function settled(handle: AgentHandle): Promise<Agent | undefined> {
  for (let attempt = 1; ; attempt++) {
    const agent = (await handle.refresh())?.agent;
    if (agent?.status !== "running" || attempt === SETTLE_ATTEMPTS) return agent;
    await sleep(SETTLE_MS);
  }
}

async function sendIfIdle(handle: AgentHandle, text: string): Promise<boolean> {
  const agent = (await handle.refresh())?.agent;
  if (agent?.status !== "idle" || whyBusy(agent)) return false;
  // If the user starts a turn at this very moment, "steer" joins it where the default would cancel it.
  await handle.send(`[Tidemark] ${text}`, { activeTurnBehavior: "steer" });
  return true;
}

/** Nudges the agent if that is due, and re-arms the nudge once its context has fallen. */
export async function afterTurn(plugin: Plugin, paseo: Paseo, turn: Hooks["agent.turn.after"]): Promise<void> {
  const { marks } = plugin;
  const { id, parentAgentId } = turn.agent;
  const { settings, env } = await situate(plugin, paseo, turn.agent);
  const handle = paseo.agents.ref(id);
  const agent = settings && (await settled(handle));
  if (!settings || !agent) return;
  const chat = chatOf(plugin, id);
  if (wasCleared(agent, chat.last)) return marks.remove(id);
  const use = await measure(agent, env, chat.turnStart ?? 0);
  if (!use) return;
  chat.last = { sessionId: sessionIdOf(agent), tokens: use.tokens };

  const { overrides } = readOverrides(env, agent.cwd);
  const nudged = await marks.has(id);
  const decision = decideFor(settings, { ...env, ...overrides }, use, { nudged, subagent: Boolean(parentAgentId) });
  if (nudged && !decision.nudged) return marks.remove(id);
  const nudge = decision.actions.find((action) => action.type === "nudge");
  // The mark comes first, because the nudge is a turn too and ends in this hook.
  if (!nudge || turn.outcome.kind !== "completed" || !(await marks.add(id))) return;
  let sent = false;
  try {
    sent = await sendIfIdle(handle, nudge.text);
  } finally {
    if (!sent) await marks.remove(id);
  }
  if (sent) console.log(`Nudged agent ${id}: ${nudge.reason}`);
}
