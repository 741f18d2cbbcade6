import type { Agent } from "@getpaseo/plugin";
import type { ContextUse } from "./figures.ts";

/** Paseo's figure for an agent's context. One that exceeds the window is a sum over requests, and is not believed. */
export function reportedUse({ lastUsage }: Agent, modelWindow: number = 0): ContextUse | undefined {
  const tokens = lastUsage?.contextWindowUsedTokens ?? 0;
  const window = lastUsage?.contextWindowMaxTokens || modelWindow;
  return tokens > 0 && tokens <= window ? { tokens, window } : undefined;
}

export function sessionIdOf(agent: Agent): string | undefined {
  return agent.runtimeInfo?.sessionId ?? agent.persistence?.sessionId;
}

/** The size that an agent's session was last seen with. */
export interface Sighting {
  sessionId: string | undefined;
  tokens: number;
}

/** `/clear` starts a new session, but Paseo goes on reporting the size of the old one until the next request. */
export function wasCleared(agent: Agent, last: Sighting | undefined): boolean {
  if (last?.sessionId === undefined) return false;
  return last.sessionId !== sessionIdOf(agent) && last.tokens === agent.lastUsage?.contextWindowUsedTokens;
}

/** Why a prompt must not be sent now: it would cancel a turn, clear a permission request or revive the agent. */
export function whyBusy({ status, archivedAt, pendingPermissions }: Agent): string | undefined {
  if (archivedAt) return "The agent is archived.";
  if (pendingPermissions.length > 0) return "The agent is waiting for a permission. Answer it first.";
  return status === "running" || status === "initializing"
    ? "The agent is working. Wait for its turn to end."
    : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
