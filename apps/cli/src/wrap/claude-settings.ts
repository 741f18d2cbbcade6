import { dirname, resolve } from "node:path";
import { asJson, isJson, type Json, TidemarkError } from "@tidemark/core";
import {
  type ClaudeSettingsFile,
  claudeHome,
  type Environment,
  readClaudeFile,
  readClaudeSettings,
} from "@tidemark/node";
import { flagValue } from "./flags.ts";
import type { Setting } from "./host.ts";

/** One source of Claude Code's settings. */
export interface Layer extends ClaudeSettingsFile {
  scope: "managed" | "flag" | "local" | "project" | "user" | "state";
}

function readFlagSettings(value: string, cwd: string): Json {
  let problem = "is not a JSON object";
  if (value.trimStart().startsWith("{")) {
    try {
      const settings: unknown = JSON.parse(value);
      if (isJson(settings)) return settings;
    } catch {
      problem = "is not valid JSON";
    }
  } else {
    const file = readClaudeFile(resolve(cwd, value));
    if (!file.problem) return file.settings;
    problem = `names ${file.path}, which ${file.problem}`;
  }
  throw new TidemarkError("invalid_config", `--settings ${problem}. Correct it and try again.`);
}

function scopeOf(path: string, env: Environment): Layer["scope"] {
  if (path.endsWith("managed-settings.json")) return "managed";
  if (path.endsWith("settings.local.json")) return "local";
  return dirname(path) === claudeHome(env) ? "user" : "project";
}

/** The sources that this run of Claude Code will read. An earlier one wins over a later one. */
export function readLayers({ args, cwd, env }: Setting): Layer[] {
  const sources = flagValue(args, "--setting-sources")?.split(/\s*,\s*/) ?? ["local", "project", "user"];
  const saved = readClaudeSettings({ cwd, env });
  const files = saved.files.map((file) => ({ ...file, scope: scopeOf(file.path, env) }));
  const flag = flagValue(args, "--settings");
  return [
    ...files.filter(({ scope }) => scope === "managed"),
    { scope: "flag", path: "--settings", settings: flag === undefined ? {} : readFlagSettings(flag, cwd) },
    ...files.filter(({ scope }) => sources.includes(scope)),
    { scope: "state", ...saved.state },
  ];
}

/** The source that decides a variable, unless that is the environment. */
export function layerSetting(layers: Layer[], name: string): Layer | undefined {
  return layers.find(({ settings }) => asJson(settings.env)[name] !== undefined);
}

/** Whether the user has told Claude Code to trust this folder or one above it. */
export function isTrusted(layers: Layer[], folder: string): boolean {
  const projects = asJson(layers.find(({ scope }) => scope === "state")?.settings.projects);
  if (asJson(projects[folder]).hasTrustDialogAccepted === true) return true;
  return dirname(folder) !== folder && isTrusted(layers, dirname(folder));
}
