import type { Agent } from "@getpaseo/plugin";
import type { Button, Pill, PluginClientContext } from "@getpaseo/plugin/client";
import type { ContextUse } from "../shared/figures.ts";
import { statusRpc } from "../shared/rpc.ts";
import { messageOf, reportedUse, type Sighting, sessionIdOf, wasCleared } from "../shared/usage.ts";
import { Popover } from "./popover.tsx";
import { describeShare, describeUse } from "./wording.ts";

export const ICON = "Minimize2";

function face(use: ContextUse | undefined): Pick<Button, "label" | "title"> {
  return use ? { label: describeShare(use), title: `Context: ${describeUse(use)}` } : { label: "–", title: "Context" };
}

function report(error: unknown): void {
  console.error(`Tidemark cannot show the context use: ${messageOf(error)}`);
}

/** Keeps a pill with the context use beside each agent's composer. Returns the cleanup function. */
export function followAgents(client: PluginClientContext): () => void {
  const pills = new Map<string, { pill: Pill; shows?: string; last?: Sighting }>();
  const behavior = { kind: "popover", Content: Popover } as const;
  const following = new AbortController();

  function remove(agentId: string): void {
    pills.get(agentId)?.pill.remove();
    pills.delete(agentId);
  }

  async function show(agent: Agent): Promise<void> {
    const { id: agentId, workspaceId, lastUsage, status } = agent;
    if (!workspaceId || agent.archivedAt) return remove(agentId);
    const entry = pills.get(agentId) ?? {
      pill: client.addComposerPill({
        id: "context",
        workspaceId,
        agentId,
        button: { ...face(undefined), icon: ICON, behavior },
      }),
    };
    pills.set(agentId, entry);
    // A record changes many times in a turn, and mostly in fields that the pill does not show.
    const sessionId = sessionIdOf(agent);
    const shows = [status, sessionId, lastUsage?.contextWindowUsedTokens, lastUsage?.contextWindowMaxTokens].join();
    if (shows === entry.shows) return;
    entry.shows = shows;
    if (wasCleared(agent, entry.last)) return entry.pill.update(face(undefined));
    entry.last = { sessionId, tokens: lastUsage?.contextWindowUsedTokens ?? 0 };
    const use = reportedUse(agent) ?? (await client.rpc(statusRpc, { agentId })).use;
    if (pills.get(agentId)?.shows === shows) entry.pill.update(face(use));
  }

  client.paseo.agents
    .list({ subscribe: {}, signal: following.signal })
    .then(({ subscription }) => {
      if (following.signal.aborted) return;
      subscription.subscribe({
        snapshot({ entries }): void {
          for (const { agent } of entries) show(agent).catch(report);
        },
        update({ type, payload }): void {
          if (type !== "agent_update") return;
          if (payload.kind === "upsert") show(payload.agent).catch(report);
          else remove(payload.agentId);
        },
      });
    })
    .catch((error) => following.signal.aborted || report(error));

  return (): void => {
    following.abort();
    for (const agentId of [...pills.keys()]) remove(agentId);
  };
}
