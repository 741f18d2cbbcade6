import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Config, type ConfigInput, chatKeys, resolveConfig } from "@tidemark/core";
import { configPath, type Environment, loadConfig, openHomeStore, replaceFile, tidemarkHome } from "@tidemark/node";

const VERSION = 1;

/** What one hook of a session leaves for a later one. */
export interface SessionState {
  nudged?: boolean | undefined;
  /** The model's window, which not every event names. */
  window?: number | undefined;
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
function decode<T>(text: () => string): T | undefined {
  try {
    const { version, value } = JSON.parse(text());
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

function encode(value: unknown): string {
  return JSON.stringify({ version: VERSION, value });
}

function read<T>(path: string): T | undefined {
  return decode(() => readFileSync(path, "utf8"));
}

async function write(path: string, value: object): Promise<void> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  await replaceFile(path, encode(value));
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

/** Keeps the text that waits for Claude Code's own summary to end. It quotes the user, so it goes where `forget` reaches. */
export async function saveHandOver(env: Environment, sessionId: string, text: string): Promise<void> {
  await takeHandOver(env, sessionId);
  await openHomeStore(env).create(chatKeys(sessionId).handOver, encode(text));
}

/** Removes that text, and gives it if there was one. */
export async function takeHandOver(env: Environment, sessionId: string): Promise<string | undefined> {
  const [store, key] = [openHomeStore(env), chatKeys(sessionId).handOver];
  const stored = await store.get(key);
  if (stored === undefined) return undefined;
  await store.delete(key);
  return decode(() => stored);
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
