import { readFailure, readOverflow, redact } from "@tidemark/core";
import { AISDKError, APICallError } from "ai";

const MAX_ATTEMPTS = 5;
const LONGEST_WAIT_MS = 60_000;

/** How long to wait after attempt number `attempt` failed, or undefined where another would not help. */
export function retryWait(error: unknown, attempt: number): number | undefined {
  // The SDK's other errors say that the request could not be built, which no wait will change.
  if (AISDKError.isInstance(error) && !APICallError.isInstance(error)) return undefined;
  const { retryable, retryAfterMs = 1000 * 2 ** (attempt - 1) } = readFailure(error, Date.now());
  return retryable && attempt < MAX_ATTEMPTS ? Math.min(retryAfterMs, LONGEST_WAIT_MS) : undefined;
}

/** A failure in one line, with no secret in it. */
export function describeFailure(error: unknown): string {
  const { message, error: inner, statusCode } = Object(error);
  const text = String(message || inner?.message || JSON.stringify(error)).replace(/\s+/g, " ");
  const status = statusCode >= 400 ? ` (HTTP ${statusCode})` : "";
  const advice =
    statusCode === 401
      ? " Check the API key."
      : statusCode === 404
        ? " Check the model's name and the base URL."
        : readOverflow(error)
          ? " Compact the session, then try again."
          : "";
  return `${redact(text).slice(0, 500).replace(/\.$/, "")}${status}.${advice}`;
}
