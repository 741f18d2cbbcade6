import { defineSettings, type SettingsDefinition } from "@getpaseo/plugin";
import { type Settings, settingsSchema } from "./settings.ts";

/** The settings as Paseo stores them. They stand apart from their schema, which is also read outside Paseo. */
export const settingsDefinition: SettingsDefinition<Settings> = defineSettings({
  id: "config",
  scope: "host",
  version: 1,
  schema: settingsSchema,
});
