import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { asJson, CLAUDE_CODE_VARIABLES, type ClaudeCodeEnv, isJson, type Json } from "@tidemark/core";
import type { Environment } from "./home.ts";

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** One of Claude Code's settings files. */
export interface ClaudeSettingsFile {
  path: string;
  /** Empty where the file has a `problem`. */
  settings: Json;
  problem?: string;
}

export interface ClaudeSettings {
  /** The files that exist. An earlier one wins over a later one. */
  files: ClaudeSettingsFile[];
  /** The compaction variables that the files set. They beat the environment that Claude Code is started with. */
  variables: { name: keyof ClaudeCodeEnv; value: string; path: string }[];
  /** `.claude.json`, where Claude Code keeps its state and some older settings. */
  state: ClaudeSettingsFile;
  /** The file whose `autoCompactEnabled` turns automatic compaction off, whatever the variables say. */
  autoOffIn: string | undefined;
}

/** Claude Code's own folder. */
export function claudeHome(env: Environment): string {
  return resolve(env.CLAUDE_CONFIG_DIR || join(env.HOME || env.USERPROFILE || homedir(), ".claude"));
}

/** Reads one of Claude Code's JSON files. It never throws. */
export function readClaudeFile(path: string): ClaudeSettingsFile {
  try {
    const settings: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)).trim() || "{}");
    return isJson(settings) ? { path, settings } : { path, settings: {}, problem: "is not a JSON object" };
  } catch (error) {
    // A syntax error would quote the file, which may hold keys.
    const { code } = error as NodeJS.ErrnoException;
    return { path, settings: {}, problem: code ? `cannot be read (${code})` : "is not valid JSON" };
  }
}

/** The settings of a Claude Code started in `cwd`: managed, local, project and user. It never throws for a bad file. */
export function readClaudeSettings({ cwd, env }: { cwd: string; env: Environment }): ClaudeSettings {
  const paths = new Set([
    join(MANAGED_FOLDERS[process.platform] ?? "/etc/claude-code", "managed-settings.json"),
    resolve(cwd, ".claude", "settings.local.json"),
    resolve(cwd, ".claude", "settings.json"),
    join(claudeHome(env), "settings.json"),
  ]);
  const files = [...paths].filter((path) => existsSync(path)).map(readClaudeFile);
  const variables = CLAUDE_CODE_VARIABLES.flatMap((name) => {
    const file = files.find(({ settings }) => asJson(settings.env)[name] !== undefined);
    return file ? [{ name, value: String(asJson(file.settings.env)[name]), path: file.path }] : [];
  });
  const state = readClaudeFile(join(env.CLAUDE_CONFIG_DIR || dirname(claudeHome(env)), ".claude.json"));
  const auto = [...files, state].find(({ settings }) => settings.autoCompactEnabled !== undefined);
  return { files, variables, state, autoOffIn: auto?.settings.autoCompactEnabled === false ? auto.path : undefined };
}

/** The variables that Claude Code will run with: its settings, of which an earlier one wins, beat its environment. */
export function effectiveClaudeEnv(files: readonly ClaudeSettingsFile[], env: Environment): Environment {
  const set = files.toReversed().flatMap(({ settings }) => Object.entries(asJson(settings.env)));
  return { ...env, ...Object.fromEntries(set.map(([name, value]) => [name, String(value)])) };
}
