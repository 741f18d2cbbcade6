import { createRequire, isBuiltin } from "node:module";
import { runInThisContext } from "node:vm";
import type { Agent, Rpc, SettingsDefinition, Stored } from "@getpaseo/plugin";
import type { OpenRequest } from "@getpaseo/plugin/server";
import { type TempHome, tempHome } from "@tidemark/testing";
import * as zod from "zod";
import { Agents } from "./agents.ts";
import { contribute, SHARED_MODULE } from "./compile.ts";
import type { Installed } from "./install.ts";

const HOOKS = /^agent\.(?:open\.before|turn\.before|(?:turn|create|close|archive)\.after)$/;
const NETWORK = /^(?:node:)?(?:https?|http2|net|tls|dgram|dns|child_process)\b/;
const MODULES: Record<string, object> = { "@getpaseo/plugin": SHARED_MODULE, "@getpaseo/plugin/server": {}, zod };

type Handler = (payload: unknown, context: object) => unknown;
type Values = Record<string, unknown>;

function requireOnServer(name: string): unknown {
  if (NETWORK.test(name)) throw new Error(`The plugin promises to make no network requests, but loads ${name}`);
  return isBuiltin(name) ? createRequire(import.meta.url)(name) : MODULES[name];
}

/** Paseo's daemon as a plugin sees it. A breach of a hook's contract throws. */
export class Daemon {
  readonly agents = new Agents();
  readonly logs: string[] = [];
  /** The settings file. A test may edit it by hand. */
  values: Values = {};
  private revision = 0;
  private definition: SettingsDefinition<Values> | undefined;
  private readonly hooks = new Map<string, Handler>();
  private readonly handlers = new Map<string, Handler>();
  private cleanup: () => unknown;

  constructor(
    readonly plugin: Installed,
    readonly user: TempHome = tempHome(),
  ) {
    this.cleanup = this.load();
  }

  /** Loads the plugin anew, so that it keeps nothing in memory. */
  async reloadPlugin(): Promise<void> {
    await this.cleanup();
    if (this.hooks.size > 0) throw new Error("The cleanup left hooks behind");
    this.definition = undefined;
    this.cleanup = this.load();
  }

  readSettings(): Stored<Values> {
    if (!this.definition) throw new Error("The server entry registered no settings");
    const { data, error } = this.definition.schema.safeParse(this.values);
    const revision = String(this.revision);
    return data ? { status: "ready", revision, values: data } : { status: "invalid", revision, error: error.message };
  }

  saveSettings(values: Values, revision: string = String(this.revision)): boolean {
    if (revision !== String(this.revision) || !this.definition?.schema.safeParse(values).success) return false;
    this.values = JSON.parse(JSON.stringify(values));
    this.revision++;
    return true;
  }

  /** Opens an agent and returns the variables that it is launched with. */
  async open(id: string, options: Partial<OpenRequest> = {}, agent: Partial<Agent> = {}): Promise<OpenRequest["env"]> {
    const identity = { agentId: id, provider: "claude", cwd: this.user.cwd, workspaceId: "main" };
    const rest = {
      reason: "create",
      purpose: "interactive",
      env: {},
      labels: {},
      title: null,
      tools: [],
      mcpServers: {},
    };
    const request = { ...identity, ...rest, ...options };
    const fixed = Object.entries(request).map(([key, value]) => [
      key,
      key in identity || key === "reason" || key === "purpose" ? zod.literal(value as string) : zod.json(),
    ]);
    const contract = zod
      .strictObject(Object.fromEntries(fixed))
      .extend({ env: zod.record(zod.string(), zod.string()) });
    const result = await this.fire("agent.open.before", { request: structuredClone(request) });
    const { env } = contract.parse(result === undefined ? request : result);
    const { provider, cwd, workspaceId } = request;
    const fresh = { id, provider, cwd, workspaceId, model: null, persistence: null, labels: {} };
    this.agents.set(id, { ...fresh, ...this.agents.records.get(id), status: "idle", pendingPermissions: [], ...agent });
    return env as OpenRequest["env"];
  }

  async startTurn(id: string): Promise<void> {
    this.agents.set(id, { status: "running" });
    await this.notify("agent.turn.before", id, { turnId: "turn" });
  }

  /** Ends a turn with the agent in the given state, and waits for the hook. */
  async endTurn(id: string, state: Partial<Agent>, kind: string = "completed"): Promise<void> {
    this.agents.set(id, { status: "idle", ...state });
    await this.notify("agent.turn.after", id, { turnId: "turn", outcome: { kind } });
  }

  async archive(id: string): Promise<void> {
    const archivedAt = new Date().toISOString();
    this.agents.set(id, { status: "closed", archivedAt });
    await this.notify("agent.close.after", id, {});
    await this.notify("agent.archive.after", id, { archivedAt });
  }

  async call<I, O>(rpc: Rpc<I, O>, input: I): Promise<O> {
    const handler = this.handlers.get(rpc.name);
    if (!handler) throw new Error(`No handler for ${rpc.name}`);
    const output = await handler(rpc.input.parse(input), { paseo: this.agents.paseo });
    return rpc.output.parse(JSON.parse(JSON.stringify(output)));
  }

  private notify(name: string, id: string, payload: object): unknown {
    const { provider, cwd, workspaceId, labels } = this.agents.get(id);
    const parentAgentId = labels["paseo.parent-agent-id"] ?? null;
    return this.fire(name, { agent: { id, provider, cwd, workspaceId, parentAgentId, title: null }, ...payload });
  }

  private fire(name: string, payload: object): unknown {
    const hook = this.hooks.get(name);
    const result = hook?.(payload, { paseo: this.agents.paseo, signal: AbortSignal.timeout(30_000) });
    if (hook && !(result instanceof Promise)) throw new Error(`The ${name} hook must be async`);
    return result;
  }

  private load(): () => unknown {
    const server = {
      addHook: (name: string, hook: Handler): (() => void) => {
        if (!HOOKS.test(name)) throw new Error(`Unknown hook ${name}`);
        this.hooks.set(name, hook);
        return () => this.hooks.delete(name);
      },
      registerSettings: (definition: SettingsDefinition<Values>): object => {
        if (this.definition) throw new Error("Settings are registered twice");
        this.definition = definition;
        return { read: async () => this.readSettings() };
      },
      handle: ({ name }: { name: string }, handler: Handler): void => void this.handlers.set(name, handler),
    };
    const log = (line: string): void => void this.logs.push(line);
    const bundle = runInThisContext(`(console, fetch) => ${this.plugin.server}`)({ log, error: log });
    return contribute(bundle, requireOnServer, server, Object.create(process, { env: { value: this.user.env } }));
  }
}
