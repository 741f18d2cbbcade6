import { pipeline } from "node:stream/promises";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import {
  conversationId,
  type FormatName,
  type Json,
  type Prepared,
  readOverflow,
  readUsage,
  type Session,
  stringifyJson,
} from "@tidemark/core";
import type { Context, Handler } from "hono";
import { decodeBody, readBody } from "../http/body.ts";
import { Problem } from "../http/problem.ts";
import type { Env, Services } from "../services.ts";
import {
  longWindowModel,
  type Purpose,
  purposeOf,
  recallToolOf,
  SESSION_HEADER,
  sessionOf,
  standsAlone,
} from "./hosts.ts";
import { prepareRequest } from "./prepare.ts";
import { Relay } from "./relay.ts";
import { RequestParser } from "./request-parser.ts";
import { createSessionPool, type OpenSession } from "./sessions.ts";
import { decoded, type Outbound, type Reply, type Transport } from "./transport.ts";
import type { Router } from "./upstreams.ts";

interface Endpoint {
  format: FormatName;
  /** It carries the history without continuing it. */
  side?: boolean;
}

/** The endpoints that carry a conversation. Every other path passes through. */
const ENDPOINTS: ReadonlyMap<string, Endpoint> = new Map<string, Endpoint>([
  ["/anthropic/v1/messages", { format: "anthropic" }],
  ["/anthropic/v1/messages/count_tokens", { format: "anthropic", side: true }],
  ["/openai/v1/chat/completions", { format: "openai-chat" }],
  ["/openai/v1/responses", { format: "openai-responses" }],
  ["/openai/v1/responses/input_tokens", { format: "openai-responses", side: true }],
  ["/openai/v1/responses/compact", { format: "openai-responses", side: true }],
]);

/** Some SDKs add `/v1` to a base URL and some expect it there, so an endpoint is known with it, without it or with two. */
export function endpointPath(path: string): string | undefined {
  const usual = path.replace(/^(\/[^/]+)(?:\/v1)*\//, "$1/v1/");
  return ENDPOINTS.has(usual) ? usual : undefined;
}

/** How long a stream's opening events wait for content or an error. Anthropic has counted the prompt before it sends any. */
function holdMs(format: FormatName): number {
  return format === "anthropic" ? 250 : 15_000;
}

/** A request that the engine has seen. */
interface Exchange {
  session: Session;
  prepared: Prepared<Json>;
  format: FormatName;
  purpose: Purpose;
  /** Whether the usage is the session's. */
  records: boolean;
}

function idOfConversation(body: Json, format: FormatName): string | undefined {
  try {
    return conversationId(body, format);
  } catch {
    return undefined;
  }
}

/** Codex compacts after an overflow only if it is worded as OpenAI words it. */
function asOpenAiOverflow(refusal: unknown): Response | undefined {
  const code = "context_length_exceeded";
  if (readOverflow(refusal)?.kind !== "tokens" || JSON.stringify(refusal).includes(code)) return undefined;
  const message = "The input exceeds the context window of this model, and Tidemark could not make it fit.";
  return Response.json({ error: { message, type: "invalid_request_error", param: "input", code } }, { status: 400 });
}

/** One request's way through the proxy. */
class ProxyCall {
  readonly #c: Context<Env>;
  readonly #services: Services;
  readonly #transport: Transport;
  readonly #original: Outbound;

  constructor(c: Context<Env>, services: Services, transport: Transport, original: Outbound) {
    this.#c = c;
    this.#services = services;
    this.#transport = transport;
    this.#original = original;
  }

  async prepare(
    { format, side }: Endpoint,
    parser: RequestParser,
    openSession: OpenSession,
  ): Promise<Exchange | undefined> {
    const [services, { tenant }, { headers, signal }] = [this.#services, this.#c.var, this.#original];
    const stopTimer = services.metrics.prepare.startTimer({ tenant });
    const { id: named, subagent } = sessionOf(headers);
    const bytes = await decodeBody(this.#c.env.incoming, this.#original.body, services.maxBodyBytes);
    const body = parser.parse(bytes, `${tenant}/${named ?? ""}`, format === "openai-responses" ? "input" : "messages");
    const id = named ?? idOfConversation(body, format);
    if (id === undefined) return undefined;
    const session = openSession(this.#c.var, id, subagent);
    const purpose = side ? "side" : purposeOf(headers, body);
    const options = { format, signal, model: longWindowModel(headers, body), recallTool: recallToolOf(body) };
    const prepared = await prepareRequest(session, body, purpose, options, (error) =>
      services.fault(error, tenant, id),
    );
    stopTimer();
    const records = purpose === "turn" || (purpose === "summary" && !standsAlone(body));
    return prepared && { session, prepared, format, purpose, records };
  }

  async passThrough(): Promise<Response> {
    const { status, headers, body } = await this.#send(this.#original);
    const { outgoing } = this.#c.env;
    outgoing.writeHead(status, headers).flushHeaders();
    await pipeline(body, outgoing).catch((error) => this.#lost(error));
    return RESPONSE_ALREADY_SENT;
  }

  async converse({ session, prepared: first, format, purpose, records }: Exchange): Promise<Response> {
    const { auto } = session.config.compaction;
    let prepared = first;
    let relay = await this.#ask(prepared);
    let refusal = purpose === "side" ? undefined : await relay.refusal(holdMs(format));
    const smaller = refusal ? await session.recover(refusal, prepared) : undefined;
    if (smaller) {
      relay.discard();
      this.#services.metrics.retries.inc({ tenant: this.#c.var.tenant });
      prepared = smaller;
      relay = await this.#ask(prepared);
      refusal = await relay.refusal(holdMs(format));
    }
    const translated = refusal && auto && format === "openai-responses" ? asOpenAiOverflow(refusal) : undefined;
    if (translated) {
      relay.discard();
      return translated;
    }
    const record = async (usage: unknown): Promise<void> => {
      this.#count(usage);
      if (usage) this.#services.options.onAnswer?.(session, { purpose });
      if (records) await session.record(usage, prepared);
    };
    const { outgoing } = this.#c.env;
    outgoing.setHeader(SESSION_HEADER, session.id);
    await relay.deliver(outgoing, this.#original.signal, record, (error) => this.#lost(error));
    return RESPONSE_ALREADY_SENT;
  }

  async #ask({ changed, request }: Prepared<Json>): Promise<Relay> {
    const outbound = { ...this.#original, headers: { ...this.#original.headers, "accept-encoding": "identity" } };
    if (changed) {
      outbound.body = Buffer.from(stringifyJson(request));
      outbound.headers["content-encoding"] = undefined;
    }
    return new Relay(decoded(await this.#send(outbound)), request.stream === true);
  }

  async #send(outbound: Outbound): Promise<Reply> {
    try {
      return await this.#transport.send(outbound);
    } catch (error) {
      this.#lost(error);
      throw new Problem(
        502,
        "upstream_failed",
        "The provider could not be reached. Try again; the server's log has the cause.",
      );
    }
  }

  #lost(error: unknown): void {
    if (this.#original.signal.aborted) return;
    const { tenant } = this.#c.var;
    const { code, name } = error as NodeJS.ErrnoException;
    this.#services.metrics.faults.inc({ tenant, code: "upstream_failed" });
    const message = `The connection to ${this.#original.url.origin} failed (${code ?? name}).`;
    this.#services.log(message, tenant);
    this.#services.options.onFault?.(message);
  }

  #count(reported: unknown): void {
    const usage = readUsage(reported);
    if (!usage) return;
    const kinds = {
      input: usage.input,
      cache_read: usage.cacheRead,
      cache_write: usage.cacheWrite,
      output: usage.output,
    };
    for (const [kind, tokens] of Object.entries(kinds))
      this.#services.metrics.tokens.inc({ tenant: this.#c.var.tenant, kind }, tokens);
  }
}

/** Handles everything under `/anthropic` and `/openai`. */
export function createProxy(services: Services, route: Router, transport: Transport): Handler<Env> {
  const [parser, openSession] = [new RequestParser(), createSessionPool(services)];
  return async (c) => {
    const { incoming, outgoing } = c.env;
    const { headers, method = "GET" } = incoming;
    if (headers.upgrade?.toLowerCase() === "websocket") {
      throw new Problem(426, "invalid_input", "WebSocket is not served. Send the request over HTTP.", {
        field: "Upgrade",
      });
    }
    const cancel = new AbortController();
    outgoing.once("close", () => outgoing.writableFinished || cancel.abort());
    const body = await readBody(incoming, services.maxBodyBytes);
    const asked = new URL(c.req.url);
    const path = method === "POST" ? endpointPath(c.req.path) : undefined;
    if (path) asked.pathname = path;
    const url = route(asked, headers);
    const call = new ProxyCall(c, services, transport, { url, method, headers, body, signal: cancel.signal });
    const endpoint = path && ENDPOINTS.get(path);
    try {
      const exchange = endpoint && (await call.prepare(endpoint, parser, openSession));
      return await (exchange ? call.converse(exchange) : call.passThrough());
    } catch (error) {
      if (cancel.signal.aborted) return RESPONSE_ALREADY_SENT;
      throw error;
    }
  };
}
