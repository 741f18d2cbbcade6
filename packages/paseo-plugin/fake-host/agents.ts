import { EventEmitter } from "node:events";
import type { Agent, AgentHandle, AgentObserver, Paseo, Profiles } from "@getpaseo/plugin";

/** Paseo's agents, with the side effects that a careless prompt has on them. */
export class Agents {
  readonly records = new Map<string, Agent>();
  readonly sent: { agentId: string; text: string }[] = [];
  /** What prompts have cost the user: a cancelled turn, a lost permission request, an agent brought back. */
  readonly damage: string[] = [];
  readonly changes = new EventEmitter();
  profiles: Profiles = {};

  readonly paseo: Paseo = {
    agents: {
      ref: (id: string): AgentHandle => ({
        refresh: async () => (this.records.has(id) ? { agent: structuredClone(this.get(id)) } : null),
        send: async (text, options) => this.accept(id, text, options?.activeTurnBehavior),
      }),
      list: async ({ signal }) => ({ subscription: { subscribe: (observer) => this.observe(observer, signal) } }),
    },
    config: { get: async () => ({ config: { providers: this.profiles } }) },
  };

  get(id: string): Agent {
    const agent = this.records.get(id);
    if (!agent) throw new Error(`No agent ${id}`);
    return agent;
  }

  set(id: string, change: Partial<Agent>): void {
    const agent = { ...this.records.get(id), ...change } as Agent;
    this.records.set(id, agent);
    this.changes.emit("update", { type: "agent_update", payload: { kind: "upsert", agent } });
  }

  remove(agentId: string): void {
    this.records.delete(agentId);
    this.changes.emit("update", { type: "agent_update", payload: { kind: "remove", agentId } });
  }

  private accept(agentId: string, text: string, behavior: string = "interrupt"): void {
    if (behavior !== "interrupt" && behavior !== "steer") throw new Error(`Unknown behaviour ${behavior}`);
    const { status, pendingPermissions, archivedAt } = this.get(agentId);
    if (status === "running" && (behavior === "interrupt" || text.startsWith("/compact"))) this.damage.push("turn");
    if (pendingPermissions.length > 0) this.damage.push("permission");
    if (archivedAt || status === "closed") this.damage.push("revived");
    this.sent.push({ agentId, text });
    this.set(agentId, { status: "running", pendingPermissions: [], archivedAt: null });
  }

  private observe({ snapshot, update }: AgentObserver, signal: AbortSignal): void {
    snapshot({ entries: [...this.records.values()].map((agent) => ({ agent })) });
    this.changes.on("update", update);
    signal.addEventListener("abort", () => this.changes.off("update", update));
  }
}
