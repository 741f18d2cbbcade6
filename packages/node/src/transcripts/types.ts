import type { FormatName, Json, Usage } from "@tidemark/core";

/** The program that wrote a file. `request` is a plain request body or message list. */
export type TranscriptSource = "claude-code" | "codex" | "pi" | "opencode" | "swe-agent" | "request";

/** One model request that the host recorded. */
export interface RecordedRequest {
  /** Milliseconds since the epoch. */
  time?: number;
  model?: string;
  usage?: Usage;
  /**
   * How many messages of `Transcript.request` it carried, which is the index where its response starts. Absent when
   * it was made on another history: before the host's last compaction, on an abandoned branch or by a sub-agent.
   */
  messages?: number;
  /** Made by a sub-agent of this conversation. False throughout a sub-agent's own file. */
  subagent: boolean;
}

/** A conversation read from a file. */
export interface Transcript {
  source: TranscriptSource;
  /** Undefined for a plain request, whose format the engine detects. */
  format: FormatName | undefined;
  /** A body that the provider would accept. A plain request is exactly what the file held. */
  request: Json | Json[];
  /** The messages that the host's compactions dropped, built on first use. Empty with `history: "full"`. */
  readonly earlier: Json[];
  model?: string;
  sessionId?: string;
  cwd?: string;
  /** The context window, where the host recorded it. */
  window?: number;
  /** Every request in the file, oldest first. */
  requests: RecordedRequest[];
  hostCompactions: number;
  /** Repairs and skipped lines, each with its position. */
  notes: string[];
}

export interface TranscriptOptions {
  /**
   * `live` (the default) is the context that the host would send next, after its last compaction. `full` is the whole
   * main thread as if it had never been compacted, without the host's summaries.
   */
  history?: "live" | "full";
  /** What error messages call the input. */
  name?: string;
}
