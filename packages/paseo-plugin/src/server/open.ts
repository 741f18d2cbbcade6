import type { Paseo } from "@getpaseo/plugin";
import type { Hooks, OpenRequest } from "@getpaseo/plugin/server";
import pTimeout from "p-timeout";
import { launchVariables } from "../shared/policy.ts";
import { messageOf } from "../shared/usage.ts";
import { readOverrides } from "./overrides.ts";
import { chatOf, type Plugin, situate } from "./plugin.ts";
import { isAmong } from "./providers.ts";

/** Paseo refuses to open the agent if the hook takes 30 seconds. */
const PATIENCE_MS = 4000;

async function addVariables(plugin: Plugin, paseo: Paseo, request: OpenRequest): Promise<OpenRequest | undefined> {
  const settings = await plugin.readSettings();
  if (!settings?.enabled) return undefined;
  const { providers } = settings;
  const { provider, env } = request;
  const listed = providers.includes(provider) || isAmong(providers, provider, await plugin.readProfiles(paseo));
  return listed ? { ...request, env: { ...env, ...launchVariables(settings) } } : undefined;
}

async function logWarnings(plugin: Plugin, paseo: Paseo, { agentId: id, provider, cwd }: OpenRequest): Promise<void> {
  const { env } = await situate(plugin, paseo, { id, provider });
  for (const warning of readOverrides(env, cwd).warnings) console.error(warning);
}

/** The request with the plugin's variables, or undefined to leave it as it is. Never rejects: that stops the agent. */
export async function beforeOpen(
  plugin: Plugin,
  paseo: Paseo,
  { request }: Hooks["agent.open.before"],
): Promise<OpenRequest | undefined> {
  try {
    const { agentId, provider, cwd, env, purpose } = request;
    if (purpose === "history") return undefined;
    const opened = { provider, cwd, env, managed: false };
    chatOf(plugin, agentId).opened = opened;
    const changed = await pTimeout(addVariables(plugin, paseo, request), { milliseconds: PATIENCE_MS });
    if (!changed) return undefined;
    Object.assign(opened, { env: changed.env, managed: true });
    logWarnings(plugin, paseo, request).catch((error) => console.error(messageOf(error)));
    return changed;
  } catch (error) {
    console.error(`An agent opens with Claude's own compaction point: ${messageOf(error)}`);
    return undefined;
  }
}
