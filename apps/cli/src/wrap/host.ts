import { isJson, type Json, type Model, TidemarkError } from "@tidemark/core";
import type { Environment } from "@tidemark/node";

/** A provider's API, and what the agent believes about its models. */
export interface Upstream {
  api: "anthropic" | "openai";
  /** The URL that comes before `/messages` or `/responses`. Default: the provider's own. */
  url: string | undefined;
  /** The size at which the agent would compact by itself. */
  backstop(model: Model): number;
  /** The windows that the agent gives its models, for those that Tidemark does not know. */
  windows?: Record<string, number>;
  /** The proxy's URL will be on a command line, where other users can read it. */
  visible?: boolean;
  /** Variables that the agent would have used for its connections, such as `HTTPS_PROXY`. */
  env?: Environment;
}

/** What the user asked for, and the means to set it up. */
export interface Setting {
  args: string[];
  env: Environment;
  cwd: string;
  /** An owner-only folder that is removed on exit. */
  scratch: string;
  /** How to start the MCP server that has `recall`. */
  mcp: { command: string; args: string[]; env: Record<string, string> };
  /** Starts a private proxy. The result replaces `upstream.url`, and ends in `/v1`. */
  proxy(upstream: Upstream): Promise<string>;
}

/** The agent's arguments, and the variables added to its environment. */
export interface Launch {
  args: string[];
  env: Environment;
}

/** An agent that can be wrapped. */
export interface Host {
  title: string;
  /** The arguments that reopen its last conversation. */
  resume: string;
  launch(setting: Setting): Promise<Launch>;
}

/** The error for a set-up whose requests cannot go through the proxy. */
export function cannotWrap(cause: string, remedy: string): TidemarkError {
  return new TidemarkError("invalid_config", `Cannot wrap the agent: ${cause}. ${remedy}.`);
}

/** Returns a URL that the proxy can forward to. The error names its source, not the URL, which may hold a key. */
export function checkedUrl(text: string, source: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw cannotWrap(`${source} is not a plain URL`, "Start it with http:// or https://, with no user name or password");
}

/** Lays settings over others, table by table. */
export function overlay(under: Json, over: Json): Json {
  const merged = Object.entries(over).map(([key, value]) => {
    const below = under[key];
    return [key, isJson(below) && isJson(value) ? overlay(below, value) : value];
  });
  return { ...under, ...Object.fromEntries(merged) };
}
