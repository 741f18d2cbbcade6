/** The kinds of failure that a caller can act on. */
export type ErrorCode =
  | "invalid_input"
  | "invalid_config"
  | "limit_exceeded"
  | "does_not_fit"
  | "not_found"
  | "store_failed"
  | "store_damaged"
  | "cancelled"
  | "internal";

export interface ErrorOptions {
  /** The key or position at fault, such as `compaction.keep_tokens` or `messages[3]`. */
  field?: string;
  cause?: unknown;
}

/** Every expected failure. The message is one line: the cause, then what to do about it. */
export class TidemarkError extends Error {
  override readonly name = "TidemarkError";
  readonly code: ErrorCode;
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, options: ErrorOptions = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.field = options.field;
  }
}
