import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { parseConfig, TidemarkError } from "@tidemark/core";
import { isLoopback } from "./access/loopback.ts";
import { createGate } from "./access/private.ts";
import { createApp } from "./app.ts";
import type { RunningServer, ServerOptions } from "./options.ts";
import { createProxy } from "./proxy/proxy.ts";
import { Transport } from "./proxy/transport.ts";
import { createRouter } from "./proxy/upstreams.ts";
import { startRetention } from "./retention.ts";
import { Services } from "./services.ts";
import { openStorage } from "./storage.ts";

/** Longer than a load balancer's usual 60 s, so that it is never this side that closes a connection just being reused. */
const KEEP_ALIVE_MS = 75_000;
const DEFAULT_GRACE_MS = 600_000;

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const message =
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`;
    throw new TidemarkError("invalid_config", message, { cause });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/**
 * Starts the REST API and the proxy. It prints nothing and handles no signals, so it can run inside another program.
 *
 * @example
 * const server = await startServer({ config: { preset: "reasoning" } });
 * const client = new Anthropic({ baseURL: server.anthropicUrl });
 * await server.close();
 */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { host = "127.0.0.1", port = 0, env = process.env } = options;
  parseConfig(options.config ?? {});
  const router = createRouter(options);
  const keyRequired = options.requireKey === true || !isLoopback(host);
  const transport = new Transport(env);
  const services = new Services(options, await openStorage(options), keyRequired);
  const app = createApp(services, createProxy(services, router, transport));
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });

  const gate = createGate(options, handle);

  const underWay = new Set<Promise<void>>();
  let answering = 0;
  /** Node takes a connection that has sent nothing yet for a busy one, and would wait for it. */
  function drain(): void {
    if (server.listening) return;
    if (answering === 0) server.closeAllConnections();
    else server.closeIdleConnections();
  }
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (incoming, outgoing) => {
    const handled = gate.handle(incoming, outgoing).finally(() => underWay.delete(handled));
    underWay.add(handled);
    answering += 1;
    outgoing.once("close", () => {
      answering -= 1;
      drain();
    });
  });

  let stopRetention: (() => Promise<void>) | undefined;
  async function release(): Promise<void> {
    await stopRetention?.();
    await Promise.allSettled(underWay);
    await Promise.all([transport.close(), services.storage.close()]);
  }

  let closed: Promise<void> | undefined;
  async function close({ graceMs = DEFAULT_GRACE_MS } = {}): Promise<void> {
    closed ??= once(server.close(), "close").then(release);
    drain();
    const timer = setTimeout(() => server.closeAllConnections(), graceMs);
    await closed.finally(() => clearTimeout(timer));
  }

  try {
    if (keyRequired && (await services.keyring.learn()) === 0) {
      const message = `Serving on ${host} needs an API key, and there is none. Run \`tidemark keys create <tenant>\` on the same store first.`;
      throw new TidemarkError("invalid_config", message, { field: "host" });
    }
    const url = await listen(server, host, port);
    stopRetention = startRetention(services);
    const base = url + gate.prefix;
    return { url, anthropicUrl: `${base}/anthropic`, openaiUrl: `${base}/openai/v1`, keyRequired, close };
  } catch (error) {
    await release();
    throw error;
  }
}
