import type { Store } from "../archive/store.ts";
import type { Routes } from "../compact/routes.ts";
import type { SummaryOptions } from "../compact/summary/summarizer.ts";
import type { FormatName } from "../conversation/types.ts";
import type { Model } from "../measure/types.ts";
import type { ConfigInput } from "../policy/config.ts";
import type { Listener } from "./events.ts";

/** What a session and a single compaction both take. */
export interface EngineOptions extends SummaryOptions {
  /** A preset and any overrides. Default: the `tidemark` preset. */
  config?: ConfigInput | undefined;
  /** Where the archive lives. Default: a new memory store. */
  store?: Store | undefined;
  /** The model, for a request that does not name one. */
  model?: string | undefined;
  /** Default: told from the messages. */
  format?: FormatName | undefined;
  /** How the agent can reach the archive. */
  routes?: Routes | undefined;
  /** The folder or name of the project, by which recall and listings are narrowed. */
  project?: string | undefined;
  /** The time in milliseconds, such as `Date.now`. Without it, an expired cache goes unnoticed and retention does not apply. */
  clock?: (() => number) | undefined;
  /** The size at which the client would compact a model's context by itself. The session then acts before it. */
  backstop?: ((model: Model) => number) | undefined;
  /**
   * The caller has not shown that the store is theirs. What it sends is archived, but no archive that it names and no
   * stored pin goes into its digest.
   */
  anonymous?: boolean | undefined;
  onEvent?: Listener | undefined;
}

export interface SessionOptions extends EngineOptions {
  /** Any text. The same id on the same store resumes a session. Default: a random one. */
  id?: string | undefined;
  /** A sub-agent is never nudged. */
  subagent?: boolean | undefined;
  /** Other processes take turns at this session, so while the store is down, one that missed a turn does not guess. */
  shared?: boolean | undefined;
}

/** What may differ from one request to the next. */
export interface RequestOptions {
  /** Replaces the model that the request or the session names. */
  model?: string | undefined;
  format?: FormatName | undefined;
  /** The name under which this request offers the recall tool. It replaces the session's `routes.tool`. */
  recallTool?: string | undefined;
  signal?: AbortSignal | undefined;
}
