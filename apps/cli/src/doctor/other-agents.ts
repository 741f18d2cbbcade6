import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  claudeCodeEnv,
  codexCompactsAt,
  formatTokens,
  type Json,
  parseConfig,
  resolveConfig,
  TidemarkError,
} from "@tidemark/core";
import type { ClaudeSettings, Environment } from "@tidemark/node";
import { shortPath } from "../terminal/layout.ts";
import { readCodexConfig } from "../wrap/codex-config.ts";
import { describePoint, type Finding, findCommand, finding } from "./findings.ts";
import { findPoints } from "./points.ts";

function readJson(path: string): Json | undefined {
  if (!existsSync(path)) return undefined;
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    throw new TidemarkError("invalid_config", `${shortPath(path)} is not valid JSON.`);
  }
}

/** Paseo's plugin has settings of its own, and Claude Code's settings files beat the variables that it sets. */
export function checkPaseo(settings: ClaudeSettings, env: Environment): Finding[] {
  const home = env.PASEO_HOME || join(homedir(), ".paseo");
  if (!existsSync(home)) return [finding("info", "Not found.")];
  const found = finding("ok", `Found at ${shortPath(home)}.`);
  if (readJson(join(home, "config.json"))?.pluginsEnabled !== true)
    return [found, finding("info", "Plugins are off. Turn them on under Settings, Plugins.")];
  const source = join(home, "plugin-settings", "tidemark", "config.json");
  const saved = readJson(source)?.values as Json | undefined;
  if (saved?.enabled === false)
    return [found, finding("info", "The plugin is disabled, so its chats compact as Claude Code does above.")];

  const input = {
    preset: saved?.preset ?? "paseo",
    compaction: { threshold_percent: saved?.compactPercent, window_tokens: saved?.windowTokens },
    nudge: { percent: saved?.nudgePercent },
  };
  const config = resolveConfig(parseConfig(input, { source }));
  const overrides = Object.fromEntries(settings.variables.map(({ name, value }) => [name, value]));
  return [
    found,
    saved
      ? finding("ok", `The plugin's settings in ${shortPath(source)} decide in Paseo's chats.`)
      : finding("info", "The plugin has saved no settings. If it is installed, its defaults decide in Paseo's chats."),
    ...settings.variables.map(({ name, path }) =>
      finding("warning", `${name} in ${shortPath(path)} wins over Paseo's settings. Remove it there.`),
    ),
    ...findPoints(config, env, () => ({ ...claudeCodeEnv(config), ...overrides })).map(describePoint),
  ];
}

/** An agent that has no plugin, and reaches Tidemark through the proxy. */
function checkWrapped(name: string, env: Environment, describeOwn: () => string): Finding[] {
  const command = findCommand(name, env);
  if (!command) return [finding("info", "Not on the PATH.")];
  return [
    finding("ok", `Found at ${shortPath(command)}.`),
    finding("info", describeOwn()),
    finding("info", `Under \`tidemark wrap ${name}\`, Tidemark's config decides, and compacts before that.`),
  ];
}

export function checkCodex(env: Environment): Finding[] {
  return checkWrapped("codex", env, () => {
    const config = readCodexConfig({ args: [], env });
    const [window, limit] = [config.model_context_window, config.model_auto_compact_token_limit].map(
      (value) => Number(value) || undefined,
    );
    const basis = window || limit ? "by its config.toml" : "on a model with its usual window";
    return `By itself it compacts at ${formatTokens(codexCompactsAt({ window, limit }))}, ${basis}.`;
  });
}

export function checkOpenCode(env: Environment): Finding[] {
  return checkWrapped("opencode", env, () => "By itself it compacts when the model's window has no room for a reply.");
}
