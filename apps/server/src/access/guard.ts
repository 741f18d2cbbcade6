import { LOCAL_TENANT } from "@tidemark/node";
import type { Context, MiddlewareHandler } from "hono";
import { auth } from "hono/utils/basic-auth";
import { Problem } from "../http/problem.ts";
import { isProxyPath } from "../proxy/upstreams.ts";
import type { Env, Services } from "../services.ts";
import { sameKey } from "./keys.ts";
import { isLoopback } from "./loopback.ts";
import { RateLimit } from "./rate-limit.ts";

export const KEY_HEADER = "x-tidemark-key";
const UNKNOWN_KEYS_PER_MINUTE = 30;

/** Keeps other sites' pages out: a rebound name shows in Host, and a page's own request in Origin or Sec-Fetch-Site. */
export function checkOrigin({ keyRequired }: Services): MiddlewareHandler<Env> {
  return (c, next) => {
    const { host = "", origin, "sec-fetch-site": site, "sec-fetch-mode": mode } = c.env.incoming.headers;
    if (!keyRequired && !isLoopback(host.replace(/:\d+$/, ""))) {
      const detail = "This server answers only to a loopback name. To use another, start it with --require-key.";
      throw new Problem(403, "forbidden", detail, { field: "Host" });
    }
    const foreign =
      origin === undefined ? site?.endsWith("-site") && mode !== "navigate" : URL.parse(origin)?.host !== host;
    if (foreign)
      throw new Problem(403, "forbidden", "Another site's page may not call this server.", { field: "Origin" });
    return next();
  };
}

/** On the proxy, Authorization is the provider's. Elsewhere it may hold the key, as a token or a browser's password. */
function presentedKey(c: Context<Env>): string | undefined {
  const own = c.req.header(KEY_HEADER);
  if (own !== undefined || isProxyPath(c.req.path)) return own;
  return /^bearer +(\S+)/i.exec(c.req.header("authorization") ?? "")?.[1] ?? auth(c.req.raw)?.password;
}

function unauthorized(c: Context<Env>, detail: string): Problem {
  const scheme = c.req.header("accept")?.includes("text/html") ? "Basic" : "Bearer";
  const headers = { "www-authenticate": `${scheme} realm="Tidemark"` };
  return new Problem(401, "unauthorized", detail, { field: KEY_HEADER, headers });
}

/** Sets the request's tenant. Where keys are optional, a request without one is the local tenant's. */
export function identify({ keyRequired, keyring, options: { localKey } }: Services): MiddlewareHandler<Env> {
  const unknownKeys = new RateLimit(UNKNOWN_KEYS_PER_MINUTE, "unknown keys");
  return async (c, next) => {
    const key = presentedKey(c);
    if (key === undefined && keyRequired)
      throw unauthorized(c, `This server needs an API key. Send it in ${KEY_HEADER}.`);
    const local = key === undefined || (!keyRequired && localKey !== undefined && sameKey(key, localKey));
    // Clients behind a reverse proxy share an address, so every valid key is learnt before that address is refused.
    if (!local && !keyring.knows(key) && unknownKeys.count(c.env.incoming.socket.remoteAddress ?? "") === 0)
      await keyring.learn();
    const tenant = local ? LOCAL_TENANT : await keyring.tenantOf(key);
    if (!tenant) throw unauthorized(c, "That Tidemark key is unknown or revoked. Ask the operator for a new one.");
    c.set("tenant", tenant);
    c.set("hasKey", key !== undefined);
    await next();
  };
}

/** Stored conversations need a key on loopback too, since other users share the machine. */
export function demandKey(c: Context<Env>): void {
  if (c.var.hasKey) return;
  throw unauthorized(
    c,
    `Stored conversations need a key. Send the one in server.key, in the Tidemark folder, in ${KEY_HEADER}.`,
  );
}

/** `demandKey` for a whole route. */
export const needsKey: MiddlewareHandler<Env> = (c, next) => {
  demandKey(c);
  return next();
};
