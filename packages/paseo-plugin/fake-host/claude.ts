import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Agent } from "@getpaseo/plugin";

/** The record of an agent whose last request had this size. */
export function used(tokens: number, window: number = 200_000, sessionId: string = "session-1"): Partial<Agent> {
  return { lastUsage: { contextWindowUsedTokens: tokens, contextWindowMaxTokens: window }, runtimeInfo: { sessionId } };
}

/** Adds a response with a context of `tokens` to the transcript of `session-1`. */
export function writeResponse(configFolder: string, cwd: string, tokens: number, time: number = Date.now()): void {
  const path = join(configFolder, "projects", cwd.replace(/[^A-Za-z0-9]/g, "-"), "session-1.jsonl");
  const usage = { input_tokens: 3, cache_read_input_tokens: tokens - 503, output_tokens: 500 };
  const message = { role: "assistant", model: "claude-sonnet-4-6", content: [], usage };
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${JSON.stringify({ type: "assistant", timestamp: new Date(time), message })}\n`);
}

/** Writes `.claude/settings.json` in a home or a project, and returns its path. */
export function writeClaudeSettings(folder: string, settings: object | string): string {
  const path = join(folder, ".claude", "settings.json");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof settings === "string" ? settings : JSON.stringify(settings));
  return path;
}
