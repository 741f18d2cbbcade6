// The part of Paseo's plugin API (0.15 to 0.17) that both sides use. Paseo supplies the module at load.
declare module "@getpaseo/plugin" {
  import type { ZodType } from "zod";

  export interface SettingsDefinition<V> {
    id: string;
    scope: "host";
    version: number;
    schema: ZodType<V>;
  }
  export type Stored<V> =
    { status: "ready"; revision: string; values: V } | { status: "invalid"; revision: string; error: string };
  export function defineSettings<V>(definition: SettingsDefinition<V>): SettingsDefinition<V>;

  export interface Rpc<I, O> {
    name: string;
    input: ZodType<I>;
    output: ZodType<O>;
  }
  export function defineRpc<I, O>(rpc: Rpc<I, O>): Rpc<I, O>;

  export interface Agent {
    id: string;
    provider: string;
    cwd: string;
    workspaceId?: string;
    model: string | null;
    status: "initializing" | "idle" | "running" | "error" | "closed";
    archivedAt?: string | null;
    pendingPermissions: unknown[];
    labels: Record<string, string>;
    runtimeInfo?: { sessionId: string | null };
    persistence: { sessionId: string } | null;
    lastUsage?: { contextWindowUsedTokens?: number; contextWindowMaxTokens?: number };
  }
  export interface AgentHandle {
    refresh(): Promise<{ agent: Agent } | null>;
    send(text: string, options?: { activeTurnBehavior?: "interrupt" | "steer" }): Promise<void>;
  }
  export interface AgentObserver {
    snapshot(page: { entries: { agent: Agent }[] }): void;
    update(message: {
      type: string;
      payload: { kind: "upsert"; agent: Agent } | { kind: "remove"; agentId: string };
    }): void;
  }
  export type Profiles = Record<string, { extends?: string; env?: Record<string, string> }>;
  export interface Paseo {
    agents: {
      ref(id: string): AgentHandle;
      list(options: { subscribe: object; signal: AbortSignal }): Promise<{
        subscription: { subscribe(observer: AgentObserver): unknown };
      }>;
    };
    config: { get(): Promise<{ config: { providers?: Profiles } }> };
  }
}
