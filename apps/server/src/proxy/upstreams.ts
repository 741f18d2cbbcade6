import type { IncomingHttpHeaders } from "node:http";
import { TidemarkError } from "@tidemark/core";
import type { ServerOptions } from "../options.ts";

const ANTHROPIC = "https://api.anthropic.com/v1";
const OPENAI = "https://api.openai.com/v1";
const CHATGPT = "https://chatgpt.com/backend-api/codex";

const PROXY_PATH = /^\/(anthropic|openai)(\/.*)?$/;

export function isProxyPath(path: string): boolean {
  return PROXY_PATH.test(path);
}

/** `v1` stands for the client's `/v1`, and `root` for what comes before it. */
interface Base {
  url: URL;
  root: string;
  v1: string;
}

/** Anthropic's SDK adds `/v1` to its base URL. OpenAI's takes it as part of the base, under whatever name. */
function parseBase(text: string, provider: "anthropic" | "openai", exact?: boolean): Base {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const message = `--${provider}-url must start with http:// or https://, and hold no user name or password.`;
    throw new TidemarkError("invalid_config", message, { field: `${provider}Url` });
  }
  const path = url.pathname.replace(/\/+$/, "");
  const root = path.replace(/\/v1$/, "");
  return { url, root, v1: exact || (provider === "openai" && path) ? path : `${root}/v1` };
}

/** Maps a request to the proxy onto its upstream. */
export type Router = (url: URL, headers: IncomingHttpHeaders) => URL;

/** A client chooses only among the operator's upstreams, and only a path below their base. */
export function createRouter(options: Pick<ServerOptions, "anthropicUrl" | "openaiUrl" | "exactUrls">): Router {
  const { anthropicUrl, openaiUrl, exactUrls } = options;
  const anthropic = parseBase(anthropicUrl ?? ANTHROPIC, "anthropic", exactUrls);
  const openai = parseBase(openaiUrl ?? OPENAI, "openai", exactUrls);
  const chatgpt = parseBase(openaiUrl ?? CHATGPT, "openai", exactUrls);
  return ({ pathname, search }, headers) => {
    const base = pathname.startsWith("/anthropic") ? anthropic : headers["chatgpt-account-id"] ? chatgpt : openai;
    const rest = pathname.replace(/^\/[^/]*/, "");
    const target = new URL(base.url);
    target.pathname = /^\/v1(\/|$)/.test(rest) ? base.v1 + rest.slice("/v1".length) : base.root + rest;
    target.search = [base.url.search.slice(1), search.slice(1)].filter(Boolean).join("&");
    return target;
  };
}
