import type { IncomingHttpHeaders, OutgoingHttpHeaders } from "node:http";
import { pipeline, type Readable } from "node:stream";
import type { Environment } from "@tidemark/node";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { isLoopback } from "../access/loopback.ts";
import { DECODERS } from "../http/encodings.ts";

/** These describe one connection, not the message. */
const HOP_BY_HOP =
  /^(connection|keep-alive|proxy-(authenticate|authorization|connection)|te|trailer|transfer-encoding|upgrade)$/;
const FOR_THIS_SERVER = /^(host|expect|content-length|http2-settings|x-tidemark-.*)$/;

/** A request on its way upstream. */
export interface Outbound {
  url: URL;
  method: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  signal: AbortSignal;
}

/** An upstream's answer, with its body still to be read. */
export interface Reply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Readable;
}

function endToEnd(headers: IncomingHttpHeaders, dropped?: RegExp): IncomingHttpHeaders {
  const listed = String(headers.connection ?? "")
    .toLowerCase()
    .split(/\s*,\s*/);
  const passes = (name: string): boolean => !HOP_BY_HOP.test(name) && !dropped?.test(name) && !listed.includes(name);
  return Object.fromEntries(Object.entries(headers).filter(([name, value]) => value !== undefined && passes(name)));
}

/** The same reply uncompressed, for an upstream that compresses though it was asked not to. */
export function decoded(reply: Reply): Reply {
  const { "content-encoding": encoding, "content-length": _, ...headers } = reply.headers;
  const decoder = DECODERS.get(String(encoding))?.();
  return decoder ? { ...reply, headers, body: pipeline(reply.body, decoder, () => {}) } : reply;
}

/** Connections to the upstreams. Unlike `fetch`, it adds no header, follows no redirect and decodes nothing. */
export class Transport {
  readonly #direct: Dispatcher;
  readonly #outward: Dispatcher;

  constructor(env: Environment) {
    // A model may think for many minutes. How long to wait is the client's choice.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    this.#direct = new Agent(patient);
    this.#outward = new EnvHttpProxyAgent({
      ...patient,
      httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? "",
      httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? "",
      noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
    });
  }

  async send({ url, method, headers, body, signal }: Outbound): Promise<Reply> {
    const reply = await (isLoopback(url.hostname) ? this.#direct : this.#outward).request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: endToEnd(headers, FOR_THIS_SERVER),
      body: body.length > 0 ? body : null,
      signal,
    });
    return { status: reply.statusCode, headers: endToEnd(reply.headers), body: reply.body };
  }

  async close(): Promise<void> {
    await Promise.all([this.#direct.destroy(), this.#outward.destroy()]);
  }
}
