import type { FormatName } from "../conversation/types.ts";
import type { Request } from "../formats/read.ts";
import type { Usage } from "../measure/types.ts";

/** One request that a host recorded. */
export interface RecordedCall {
  /** Milliseconds since the epoch. */
  time?: number | undefined;
  model?: string | undefined;
  usage?: Usage | undefined;
  /** How many messages of the history it carried. One without is not replayed. */
  messages?: number | undefined;
}

/** A conversation that took place. What `readTranscript(path, { history: "full" })` gives is one. */
export interface Recording {
  /** The whole history, as if it had never been compacted. */
  request: Request;
  format?: FormatName | undefined;
  model?: string | undefined;
  /** The program that recorded it. For `claude-code`, a model of that program's own compaction is replayed too. */
  source?: string | undefined;
  /** Without any, each response stands for one request, all sizes are estimated, and no cache expires. */
  requests?: readonly RecordedCall[] | undefined;
  hostCompactions?: number | undefined;
}
