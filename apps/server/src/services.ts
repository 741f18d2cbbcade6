import type { HttpBindings } from "@hono/node-server";
import { describeReport, type EngineOptions, type SessionEvent, type Store, TidemarkError } from "@tidemark/core";
import { LOCAL_TENANT } from "@tidemark/node";
import { Keyring } from "./access/keys.ts";
import { DEFAULT_MAX_BODY_BYTES } from "./http/body.ts";
import { Metrics } from "./metrics.ts";
import type { ServerOptions } from "./options.ts";
import type { Storage } from "./storage.ts";

/** What a handler knows of its request. */
export interface Env {
  Bindings: HttpBindings;
  Variables: { tenant: string; hasKey: boolean };
}

/** Who is asking. */
export type Caller = Env["Variables"];

/** A client chooses its session's id, so only a plain one goes into a shell command. */
const PLAIN_ID = /^\w[\w.:-]*$/;

/** The recall command searches the current project, so for a session in no project it must name the session. */
function routesOf({ routes, project }: ServerOptions, sessionId = ""): ServerOptions["routes"] {
  if (!routes?.command || project !== undefined) return routes;
  return { ...routes, command: PLAIN_ID.test(sessionId) ? `${routes.command} --session ${sessionId}` : undefined };
}

/** What the routes share. */
export class Services {
  readonly options: ServerOptions;
  readonly storage: Storage;
  readonly keyRequired: boolean;
  readonly keyring: Keyring;
  readonly maxBodyBytes: number;
  readonly metrics: Metrics = new Metrics();

  constructor(options: ServerOptions, storage: Storage, keyRequired: boolean) {
    this.options = options;
    this.storage = storage;
    this.keyRequired = keyRequired;
    this.keyring = new Keyring(storage.own);
    this.maxBodyBytes = options.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES;
  }

  /** The engine's options for a tenant. Only an agent that shares this machine's archive hears of its paths and commands. */
  engine({ tenant, hasKey }: Caller, sessionId?: string): EngineOptions & { store: Store } {
    const { options } = this;
    const local = tenant === LOCAL_TENANT && !this.keyRequired && options.postgresUrl === undefined;
    return {
      ...options,
      store: this.storage.store(tenant),
      routes: local ? routesOf(options, sessionId) : { tool: options.routes?.tool },
      project: local ? options.project : undefined,
      // A private proxy has admitted its owner by other means.
      anonymous: !hasKey && !options.secretPath && !options.sameUserOnly,
      clock: () => Date.now(),
      onEvent: (event) => this.#observe(event, tenant, sessionId),
    };
  }

  /** Logs and counts a failure. Of a stranger's error only the kind and the place are kept: its message may quote a conversation. */
  fault(error: unknown, tenant = "", sessionId?: string): void {
    const known = error instanceof TidemarkError;
    const { name, stack } = error instanceof Error ? error : new Error();
    this.metrics.faults.inc({ tenant, code: known ? error.code : "internal" });
    const place = /^ {4}(at .*)$/m.exec(stack ?? "")?.[1] ?? "";
    const message = known ? error.message : `${name} ${place}. Please report this.`;
    this.log(`Fault: ${message}`, tenant, sessionId);
    this.options.onFault?.(message);
  }

  log(message: string, tenant: string, sessionId?: string): void {
    const parts = [new Date(Date.now()).toISOString(), tenant, sessionId && JSON.stringify(sessionId), message];
    this.options.log?.(parts.filter(Boolean).join(" "));
  }

  #observe(event: SessionEvent, tenant: string, sessionId: string | undefined): void {
    const { metrics } = this;
    if (event.type === "fault") this.fault(event.error, tenant, sessionId);
    else if (event.type === "nudge" || event.type === "cost-alert") {
      metrics.notices.inc({ tenant, type: event.type });
      this.log(event.reason, tenant, sessionId);
    } else if ((event.type === "compaction-end" || event.type === "prune") && event.report) {
      const { trigger, tokensBefore, tokensAfter, reason, notes } = event.report;
      metrics.compactions.inc({ tenant, trigger });
      metrics.removed.inc({ tenant }, Math.max(0, tokensBefore - tokensAfter));
      // A note may hold a provider's error, which can quote the conversation.
      const noted = notes.length > 0 ? " Its report has notes." : "";
      this.log(`${describeReport(event.report)}. ${reason}${noted}`, tenant, sessionId);
    }
  }
}
