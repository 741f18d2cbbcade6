import type { EngineOptions, Session } from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import type { Purpose } from "./proxy/hosts.ts";

/** The engine's options apply to every session. `store` replaces the local tenant's file store. */
export interface ServerOptions extends Omit<EngineOptions, "anonymous" | "clock" | "format" | "onEvent"> {
  /** Default: any free one. */
  port?: number | undefined;
  /** Default: 127.0.0.1. Any address but loopback needs API keys. */
  host?: string | undefined;
  /** Demands an API key on loopback too, as behind a reverse proxy. */
  requireKey?: boolean | undefined;
  /** Opens the local tenant's stored conversations on loopback. Without it, only API keys do. */
  localKey?: string | undefined;
  /** Serves only the proxy, and only below a random path, which `anthropicUrl` and `openaiUrl` of the result hold. */
  secretPath?: boolean | undefined;
  /** Refuses other users of this machine. For a client whose command line shows the secret path. */
  sameUserOnly?: boolean | undefined;
  /** A database in place of the file store. */
  postgresUrl?: string | undefined;
  /** The base URL that Anthropic's SDK would be given. It may have a path. */
  anthropicUrl?: string | undefined;
  /** The base URL that OpenAI's SDK would be given. Default: OpenAI's API, or ChatGPT's for a ChatGPT login. */
  openaiUrl?: string | undefined;
  /** Each upstream URL replaces the client's `/v1` as it is, with none added. */
  exactUrls?: boolean | undefined;
  /** The most bytes in a request body, after decompression. Default: 128 MiB. */
  maxBodyBytes?: number | undefined;
  /** The most requests of one tenant in a minute. 0 is no limit. Default: 6,000, or 60,000 where keys are optional. */
  requestsPerMinute?: number | undefined;
  /** Gives `TIDEMARK_HOME` and `HTTPS_PROXY`. Default: the process's. */
  env?: Environment | undefined;
  /** Takes a line for each compaction, notice and fault. Default: silence. */
  log?: ((line: string) => void) | undefined;
  /** Takes each fault's message alone, for a caller that keeps no log. */
  onFault?: ((message: string) => void) | undefined;
  /** Called when the proxy opens a session, before its first request. An idle session is closed and opened again. */
  onSession?: ((session: Session, about: { tenant: string; subagent: boolean }) => void) | undefined;
  /** Called when a proxied request has been answered: a step, or the client's own request for a summary. */
  onAnswer?: ((session: Session, about: { purpose: Purpose }) => void) | undefined;
}

/** A server that is listening. */
export interface RunningServer {
  /** `http://127.0.0.1:PORT`. */
  url: string;
  /** The base URL for an Anthropic client. */
  anthropicUrl: string;
  /** The base URL for an OpenAI client. */
  openaiUrl: string;
  keyRequired: boolean;
  /** Takes no more requests, and resolves once those under way have finished, or were cut after `graceMs`. */
  close(options?: { graceMs?: number }): Promise<void>;
}
