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
