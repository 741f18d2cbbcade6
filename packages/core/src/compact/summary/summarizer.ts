/** One call to a compaction model. It comes with no tools, and its secrets are already masked. */
export interface SummaryRequest {
  system: string;
  prompt: string;
  maxOutputTokens: number;
  /** Fires on cancellation, at the deadline, and when another part has failed for good. */
  signal: AbortSignal;
}

/** What a compaction model answered. */
export interface SummaryReply {
  text: string;
  /** Why it stopped. Default: `end`. */
  stop?: "end" | "length" | "refusal" | "tool-call" | "error" | undefined;
  /** In any provider's shape. It is added to the session's cost. */
  usage?: unknown;
}

/**
 * Makes one call to a compaction model. The engine writes the prompt, checks the reply and retries, so this should do
 * none of those. It may throw an SDK's error as it is: `status` and `retry-after` are read from it.
 */
export interface Summarizer {
  (request: SummaryRequest): Promise<SummaryReply | string>;
  /** The id by which the model's window and prices are found. Default: `compaction.model`. */
  model?: string | undefined;
}

/** Resolves after `ms`. Once `signal` fires its outcome is ignored, and it should release its timer. */
export type Sleep = (ms: number, signal: AbortSignal) => Promise<void>;

/** The options that concern a compaction model. */
export interface SummaryOptions {
  /** Adds a model's summary to the digest. Without it, nothing is sent to any model. */
  summarizer?: Summarizer | undefined;
  /** The timer behind `compaction.model_timeout_seconds` and the waits between retries. Default: the runtime's `setTimeout`. */
  sleep?: Sleep | undefined;
}
