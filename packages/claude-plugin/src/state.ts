import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Config, type ConfigInput, resolveConfig } from "@tidemark/core";
import { configPath, type Environment, loadConfig, replaceFile, tidemarkHome } from "@tidemark/node";

const VERSION = 1;

/** What one hook of a session leaves for a later one. */
export interface SessionState {
  nudged?: boolean | undefined;
  /** The model's window, which not every event names. */
  window?: number | undefined;
  /** The text that waits for Claude Code's own summary to end. */
  handOver?: string | undefined;
}

/** The newest failure of any hook. */
export interface Fault {
  time: number;
  event: string;
  message: string;
}

function pathOf(env: Environment, name: string): string {
  return join(tidemarkHome(env), "claude", `${encodeURIComponent(name)}.json`);
}

/** These files only save work, so one that is missing, damaged or of another version counts as empty. */
function read<T>(path: string): T | undefined {
  try {
    const { version, value } = JSON.parse(readFileSync(path, "utf8"));
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

async function write(path: string, value: object): Promise<void> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  await replaceFile(path, JSON.stringify({ version: VERSION, value }));
}

export function readState(env: Environment, sessionId: string): SessionState {
  return read(pathOf(env, `session-${sessionId}`)) ?? {};
}

/** Writes only if something changed, and leaves no file for an empty state. */
export async function updateState(env: Environment, sessionId: string, change: SessionState): Promise<void> {
  const before = readState(env, sessionId);
  const after = { ...before, ...change };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const path = pathOf(env, `session-${sessionId}`);
  if (Object.values(after).some(Boolean)) await write(path, after);
  else rmSync(path, { force: true });
}

export function readFault(env: Environment): Fault | undefined {
  return read(pathOf(env, "fault"));
}

export function saveFault(env: Environment, fault: Fault): Promise<void> {
  return write(pathOf(env, "fault"), fault);
}

function stampOf(path: string): string {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  return file ? `${file.dev} ${file.ino} ${file.size} ${file.ctimeNs}` : "";
}

/** A project's config. Checking a file takes half as long as starting Node, so it is done once for each change. */
export async function loadCachedConfig(cwd: string, env: Environment): Promise<Config> {
  const project = configPath({ env, project: cwd });
  const stamps = [configPath({ env }), project].map(stampOf);
  const stamp = stamps.join();
  const path = pathOf(env, stamps[1] ? `config-${basename(dirname(project)).slice(0, 20)}` : "config");
  const cached = read<{ stamp: string; input: ConfigInput }>(path);
  if (cached?.stamp === stamp) return resolveConfig(cached.input);
  const { input, config } = await loadConfig({ cwd, env });
  if (stamps.some(Boolean)) await write(path, { stamp, input }).catch(() => undefined);
  return config;
}
