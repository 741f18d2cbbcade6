import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "@getpaseo/plugin";
import { contextSize, resolveModel } from "@tidemark/core";
import { type Environment, findClaudeTranscript, type LastUsage, readLastClaudeUsage } from "@tidemark/node";
import type { ContextUse } from "../shared/figures.ts";
import { reportedUse, sessionIdOf } from "../shared/usage.ts";

/** Claude writes its transcript up to a tenth of a second after the turn has ended. */
const LAG_MS = 200;
const ATTEMPTS = 10;

async function readTranscript(agent: Agent, env: Environment): Promise<LastUsage | undefined> {
  const sessionId = sessionIdOf(agent);
  const path = sessionId && (await findClaudeTranscript({ sessionId, cwd: agent.cwd, env }));
  return path ? readLastClaudeUsage(path) : undefined;
}

/** Gives the transcript time to show a response from `since` on. A turn that asked the model nothing never adds one. */
async function awaitTranscript(agent: Agent, env: Environment, since: number): Promise<LastUsage | undefined> {
  for (let attempt = 1; ; attempt++) {
    await sleep(LAG_MS);
    const last = await readTranscript(agent, env);
    if (attempt === ATTEMPTS || (last && (last.time ?? since) >= since)) return last;
  }
}

/** An agent's context use: Paseo's figure, else the transcript's. Pass `turnStart` when that turn has just ended. */
export async function measure(agent: Agent, env: Environment, turnStart?: number): Promise<ContextUse | undefined> {
  const named = resolveModel(agent.model ?? undefined).window;
  const reported = reportedUse(agent, agent.model ? named : 0);
  if (reported) return reported;
  const last = await (turnStart === undefined ? readTranscript(agent, env) : awaitTranscript(agent, env, turnStart));
  if (!last) return undefined;
  // The transcript has the model behind an alias, but only Paseo's name for it has the `[1m]` suffix.
  const window = agent.lastUsage?.contextWindowMaxTokens || Math.max(named, resolveModel(last.model).window);
  return { tokens: contextSize(last.usage) + last.usage.output, window };
}
