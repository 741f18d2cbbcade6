import type { Agent, Paseo, Profiles } from "@getpaseo/plugin";
import type { Environment } from "@tidemark/node";
import { launchVariables } from "../shared/policy.ts";
import type { Settings } from "../shared/settings.ts";
import type { Sighting } from "../shared/usage.ts";
import type { Marks } from "./marks.ts";
import { environmentOf, isAmong } from "./providers.ts";

/** What the plugin has seen of one agent. Paseo reopens live chats when the plugin loads, so memory is enough. */
export interface Chat {
  /** The variables that it was launched with. It keeps them until it opens again, whatever the settings say by then. */
  opened?: { provider: string; cwd: string; env: Environment; managed: boolean };
  /** The end of its queue of hooks. */
  work: Promise<void>;
  turnStart?: number;
  /** Its size at the end of its last turn. */
  last?: Sighting;
}

/** What the hooks and the RPC handlers share. */
export interface Plugin {
  chats: Map<string, Chat>;
  marks: Marks;
  /** Undefined while the saved settings are invalid. */
  readSettings(): Promise<Settings | undefined>;
  readProfiles(paseo: Paseo): Promise<Profiles>;
}

export function chatOf({ chats }: Plugin, agentId: string): Chat {
  const chat = chats.get(agentId) ?? { work: Promise.resolve() };
  chats.set(agentId, chat);
  return chat;
}

/** An agent's environment, and the settings if the plugin manages it. */
export async function situate(
  plugin: Plugin,
  paseo: Paseo,
  { id, provider }: Pick<Agent, "id" | "provider">,
): Promise<{ env: Environment; profiles: Profiles; settings: Settings | undefined }> {
  const [saved, profiles] = await Promise.all([plugin.readSettings(), plugin.readProfiles(paseo)]);
  const { opened } = chatOf(plugin, id);
  const managed = saved?.enabled && isAmong(saved.providers, provider, profiles) && opened?.managed !== false;
  const settings = managed ? saved : undefined;
  const env = environmentOf(provider, profiles, opened?.env ?? (settings && launchVariables(settings)));
  return { env, profiles, settings };
}
