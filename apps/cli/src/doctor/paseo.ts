import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Json, TidemarkError } from "@tidemark/core";
import { type Environment, readClaudeFile } from "@tidemark/node";
import { readOverrides } from "@tidemark/paseo-plugin/overrides";
import { launchVariables } from "@tidemark/paseo-plugin/policy";
import { settingsSchema, toConfig } from "@tidemark/paseo-plugin/settings";
import { shortPath } from "../terminal/layout.ts";
import { describePoint, type Finding, finding } from "./findings.ts";
import { findPoints } from "./points.ts";

function readJson(path: string): Json {
  const { settings, problem } = readClaudeFile(path);
  if (problem && existsSync(path)) throw new TidemarkError("invalid_config", `${shortPath(path)} ${problem}.`);
  return settings;
}

/** Paseo's plugin has settings of its own, and Claude Code's settings files beat the variables that it sets. */
export function checkPaseo(cwd: string, env: Environment): Finding[] {
  const home = env.PASEO_HOME || join(homedir(), ".paseo");
  if (!existsSync(home)) return [finding("info", "Not found.")];
  const found = finding("ok", `Found at ${shortPath(home)}.`);
  if (readJson(join(home, "config.json")).pluginsEnabled !== true)
    return [found, finding("info", "Plugins are off. Turn them on under Settings, Plugins.")];
  const source = join(home, "plugin-settings", "tidemark", "config.json");
  const { values } = readJson(source);
  const { data: settings, error } = settingsSchema.safeParse(values ?? {});
  if (!settings) {
    const key = error.issues[0]?.path.join(".") || "values";
    return [
      found,
      finding("problem", `${key} in ${shortPath(source)} is not valid. Correct it on the Tidemark screen.`),
    ];
  }
  if (!settings.enabled)
    return [found, finding("info", "The plugin is disabled, so its chats compact as Claude Code does above.")];

  const variables = launchVariables(settings);
  const { overrides, warnings } = readOverrides({ ...env, ...variables }, cwd);
  return [
    found,
    values
      ? finding("ok", `The plugin's settings in ${shortPath(source)} decide in Paseo's chats.`)
      : finding("info", "The plugin has saved no settings. If it is installed, its defaults decide in Paseo's chats."),
    ...warnings.map((text) => finding("warning", text)),
    ...findPoints(toConfig(settings), env, () => ({ ...variables, ...overrides })).map(describePoint),
  ];
}
