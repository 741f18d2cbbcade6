import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { ServerOptions } from "../options.ts";
import { isProxyPath } from "../proxy/upstreams.ts";
import { sameKey } from "./keys.ts";
import { isSameUser } from "./same-user.ts";

type Handle = (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void>;

const REFUSAL = JSON.stringify({
  error: { type: "permission_error", message: "This Tidemark proxy serves only the agent that it was started for." },
});

/** Keeps the other users of a machine out of a private proxy. `prefix` is the path that a client must start with. */
export function createGate(
  { secretPath, sameUserOnly }: Pick<ServerOptions, "secretPath" | "sameUserOnly">,
  next: Handle,
): { prefix: string; handle: Handle } {
  if (!secretPath && !sameUserOnly) return { prefix: "", handle: next };
  const prefix = secretPath ? `/${randomBytes(16).toString("hex")}` : "";
  const owned = new WeakMap<Socket, Promise<boolean>>();

  async function admits({ url = "", socket }: IncomingMessage): Promise<boolean> {
    // Parsed as the app will parse it, so that `..` leads to no other route.
    const path = URL.parse(url.slice(prefix.length), "http://localhost")?.pathname ?? "";
    if (secretPath && !(sameKey(url.slice(0, prefix.length), prefix) && isProxyPath(path))) return false;
    if (sameUserOnly && !owned.has(socket)) owned.set(socket, isSameUser(socket));
    return owned.get(socket) ?? true;
  }

  async function handle(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    if (!(await admits(incoming)))
      return void outgoing.writeHead(403, { "content-type": "application/json", connection: "close" }).end(REFUSAL);
    incoming.url = incoming.url?.slice(prefix.length);
    await next(incoming, outgoing);
  }
  return { prefix, handle };
}
