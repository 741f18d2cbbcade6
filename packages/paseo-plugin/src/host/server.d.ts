declare module "@getpaseo/plugin/server" {
  import type { Paseo, Rpc, SettingsDefinition, Stored } from "@getpaseo/plugin";

  export interface OpenRequest {
    agentId: string;
    provider: string;
    cwd: string;
    reason: "create" | "resume" | "refresh" | "import";
    purpose: "interactive" | "history";
    env: Record<string, string>;
  }
  export interface HookAgent {
    id: string;
    provider: string;
    parentAgentId: string | null;
  }
  export interface Hooks {
    "agent.open.before": { request: OpenRequest };
    "agent.turn.before": { agent: HookAgent };
    "agent.turn.after": { agent: HookAgent; outcome: { kind: "completed" | "canceled" | "failed" } };
    "agent.archive.after": { agent: HookAgent };
  }
  export interface PluginServerContext {
    addHook<N extends keyof Hooks>(
      name: N,
      hook: (payload: Hooks[N], context: { paseo: Paseo; signal: AbortSignal }) => Promise<unknown>,
    ): () => void;
    registerSettings<V>(definition: SettingsDefinition<V>): { read(): Promise<Stored<V>> };
    handle<I, O>(rpc: Rpc<I, O>, handler: (input: I, context: { paseo: Paseo }) => Promise<O>): void;
  }
}
