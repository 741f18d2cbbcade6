import type { PluginClientContext } from "@getpaseo/plugin/client";
import { followAgents, ICON } from "./pills.ts";
import { SettingsScreen } from "./settings-screen.tsx";

/** Adds the settings screen and the pills to Paseo's app. Returns the cleanup function. */
export function startClient(client: PluginClientContext): () => void {
  client.addSettingsScreen({ id: "settings", title: "Tidemark", icon: ICON, Component: SettingsScreen });
  return followAgents(client);
}
