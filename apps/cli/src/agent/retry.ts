import { readOverflow, redact } from "@tidemark/core";
import { AISDKError, APICallError } from "ai";

const MAX_ATTEMPTS = 5;
const LONGEST_WAIT_MS = 60_000;

/** How long to wait after attempt number `attempt` failed, or undefined where another would not help. */
export function retryWait(error: unknown, attempt: number): number | undefined {
  if (attempt >= MAX_ATTEMPTS || readOverflow(error)) return undefined;
  const backoff = 1000 * 2 ** (attempt - 1);
  // What is none of the SDK's errors is an error event in the stream, or a connection that broke.
  if (!APICallError.isInstance(error)) return AISDKError.isInstance(error) ? undefined : backoff;
  if (!error.isRetryable && error.statusCode !== 200) return undefined;
  const asked = Number.parseFloat(error.responseHeaders?.["retry-after"] ?? "") * 1000;
  return asked >= 0 ? Math.min(asked, LONGEST_WAIT_MS) : backoff;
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
