import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Environment, replaceFile, tidemarkHome } from "@tidemark/node";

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
