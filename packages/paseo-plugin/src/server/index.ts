import type { PluginServerContext } from "@getpaseo/plugin/server";
import pTimeout from "p-timeout";
import { settingsDefinition } from "../shared/definition.ts";
import { compactRpc, statusRpc, surroundingsRpc } from "../shared/rpc.ts";
import type { Settings } from "../shared/settings.ts";
import { messageOf } from "../shared/usage.ts";
import { openMarks } from "./marks.ts";
import { afterTurn } from "./nudge.ts";
import { beforeOpen } from "./open.ts";
import { chatOf, type Plugin } from "./plugin.ts";
import { followProfiles } from "./providers.ts";
import { compactNow, readStatus, readSurroundings } from "./requests.ts";

/** Registers the settings, the hooks and the RPC handlers with Paseo's daemon. Returns the cleanup function. */
export function startServer(server: PluginServerContext): () => void {
  const stored = server.registerSettings(settingsDefinition);
  const plugin: Plugin = {
    chats: new Map(),
    marks: openMarks(),
    readProfiles: followProfiles(),
    async readSettings(): Promise<Settings | undefined> {
      const settings = await stored.read();
      if (settings.status === "ready") return settings.values;
      console.error(
        `The settings are invalid, so nothing is done. Reset them on the Tidemark screen. ${settings.error}`,
      );
      return undefined;
    },
  };

  /** Paseo's notifications may overlap, so those of one agent wait for each other. */
  function inOrder(agentId: string, work: () => Promise<void>): Promise<void> {
    const chat = chatOf(plugin, agentId);
    chat.work = chat.work
      .then(() => pTimeout(work(), { milliseconds: 30_000 }))
      .catch((error) => console.error(`Could not follow agent ${agentId}: ${messageOf(error)}`));
    return chat.work;
  }

  let swept = false;
  const removers = [
    server.addHook("agent.open.before", async (payload, { paseo }) => beforeOpen(plugin, paseo, payload)),
    server.addHook("agent.turn.before", async ({ agent }) => {
      chatOf(plugin, agent.id).turnStart = Date.now();
    }),
    server.addHook("agent.turn.after", async (turn, { paseo }) => {
      await inOrder(turn.agent.id, () => afterTurn(plugin, paseo, turn));
      if (swept) return;
      swept = true;
      await plugin.marks.sweep(paseo).catch((error) => console.error(`Could not tidy up: ${messageOf(error)}`));
    }),
    server.addHook("agent.archive.after", async ({ agent }) => {
      await inOrder(agent.id, () => plugin.marks.remove(agent.id));
      plugin.chats.delete(agent.id);
    }),
  ];
  server.handle(statusRpc, ({ agentId }, { paseo }) => readStatus(plugin, paseo, agentId));
  server.handle(compactRpc, ({ agentId }, { paseo }) => compactNow(paseo, agentId));
  server.handle(surroundingsRpc, (_, { paseo }) => readSurroundings(plugin, paseo));

  return (): void => {
    for (const remove of removers) remove();
  };
}
