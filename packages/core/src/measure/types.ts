/** What one request used. The three input counts do not overlap, and their sum is the context size. */
export interface Usage {
  /** Input that was neither read from nor written to the cache. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that went to the one-hour cache. */
  cacheWriteLong: number;
  output: number;
  /** The part of `output` that was reasoning. */
  reasoning: number;
  /** Further passes that the provider ran and billed within this request, such as its own compaction. */
  otherPasses?: Usage[];
}

/** US dollars per million tokens. */
export interface Prices {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  cacheWriteLong: number;
}

/** Prices for requests whose context is larger than `aboveTokens`. */
export interface PriceStep extends Prices {
  aboveTokens: number;
}

/** Models that share a tokenizer. */
export type Family = "claude" | "claude-legacy" | "openai" | "other";

export interface Model {
  /** The table's id, or the id as given where the table does not know it. */
  id: string;
  family: Family;
  /** Input and output together. */
  window: number;
  /** The larger window that a client can opt into, with a `[1m]` suffix or Anthropic's `context-1m` beta. */
  longWindow?: number;
  /** The provider's hard limit on input, where it is lower than the window. It already leaves room for the reply. */
  inputLimit: number | undefined;
  maxOutput: number;
  prices: Prices | undefined;
  /** In rising order. */
  priceSteps: readonly PriceStep[];
  /** How long the prompt cache lives unless a request asks for longer. */
  cacheSeconds: number;
  /** Where `window` came from. `learned` is a limit that the provider named in an error. */
  source: "table" | "config" | "default" | "learned";
  /** For an unknown model: what was assumed, and the key to set. */
  note: string | undefined;
}

/** An entry under the config key `models`. Prices are US dollars per million tokens. */
export interface ModelOverride {
  window_tokens?: number;
  max_output_tokens?: number;
  prices?: { input?: number; output?: number; cache_read?: number; cache_write?: number };
}
