import type { Paseo } from "@getpaseo/plugin";
import type { Surroundings } from "../shared/figures.ts";
import { findPoints, launchVariables } from "../shared/policy.ts";
import type { AgentStatus } from "../shared/rpc.ts";
import { wasCleared, whyBusy } from "../shared/usage.ts";
import { measure } from "./measure.ts";
import { readOverrides } from "./overrides.ts";
import { chatOf, type Plugin, situate } from "./plugin.ts";
import { environmentOf, isAmong } from "./providers.ts";

/** What the pill and its popover show. */
export async function readStatus(plugin: Plugin, paseo: Paseo, agentId: string): Promise<AgentStatus> {
  const agent = (await paseo.agents.ref(agentId).refresh())?.agent;
  if (!agent) return { canCompact: false, warnings: [] };
  const { settings, env, profiles } = await situate(plugin, paseo, agent);
  const use = wasCleared(agent, chatOf(plugin, agentId).last) ? undefined : await measure(agent, env);
  if (!settings) return { use, canCompact: isAmong(["claude"], agent.provider, profiles), warnings: [] };
  const { overrides, warnings } = readOverrides(env, agent.cwd);
  const points = use && findPoints(settings, { ...env, ...overrides }, use.window);
  if (points && agent.labels["paseo.parent-agent-id"]) points.nudgeAt = undefined;
  return { use, points, canCompact: true, warnings };
}

/** Sends `/compact`, unless that would cost the user a turn or a permission request. */
export async function compactNow(paseo: Paseo, agentId: string): Promise<{ refusal?: string }> {
  const handle = paseo.agents.ref(agentId);
  const agent = (await handle.refresh())?.agent;
  const refusal = agent ? whyBusy(agent) : "The agent no longer exists.";
  if (refusal) return { refusal };
  await handle.send("/compact", { activeTurnBehavior: "steer" });
  return {};
}

/** What overrides the plugin: for every project, for each listed provider, and in the folders of the managed chats. */
export async function readSurroundings(plugin: Plugin, paseo: Paseo): Promise<Surroundings> {
  const [settings, profiles] = await Promise.all([plugin.readSettings(), plugin.readProfiles(paseo)]);
  if (!settings?.enabled) return { overrides: {}, warnings: [] };
  const launch = launchVariables(settings);
  const providers = [...new Set([...settings.providers, ...Object.keys(profiles)])].filter((provider) =>
    isAmong(settings.providers, provider, profiles),
  );
  const chats = [...plugin.chats.values()].flatMap(({ opened }) => (opened?.managed ? [opened] : []));
  const found = [
    ...providers.map((provider) => readOverrides(environmentOf(provider, profiles, launch))),
    ...chats.map(({ provider, env, cwd }) => readOverrides(environmentOf(provider, profiles, env), cwd)),
  ];
  const strangers = settings.providers
    .filter((provider) => !isAmong(["claude"], provider, profiles))
    .map((provider) => `${provider} is not claude or a profile that extends it. Only Claude Code reads the variables.`);
  return {
    overrides: found[0]?.overrides ?? {},
    warnings: [...new Set(found.flatMap(({ warnings }) => warnings)), ...strangers],
  };
}
