import { readFailure, readOverflow, redact } from "@tidemark/core";
import { AISDKError, APICallError } from "ai";

const MAX_ATTEMPTS = 5;
const LONGEST_WAIT_MS = 60_000;
const SILENT = "The provider sent nothing for five minutes";
/** The codes of Node's `fetch`, which has the time limit. The AI SDK's words for them do not name the cause. */
const CONNECTION_FAULTS = new Map([
  ["UND_ERR_HEADERS_TIMEOUT", SILENT],
  ["UND_ERR_BODY_TIMEOUT", SILENT],
  ["UND_ERR_SOCKET", "The connection to the provider broke"],
]);

/** How long to wait after attempt number `attempt` failed, or undefined where another would not help. */
export function retryWait(error: unknown, attempt: number): number | undefined {
  // The SDK's other errors say that the request could not be built, which no wait will change.
  if (AISDKError.isInstance(error) && !APICallError.isInstance(error)) return undefined;
  const { retryable, retryAfterMs = 1000 * 2 ** (attempt - 1) } = readFailure(error, Date.now());
  return retryable && attempt < MAX_ATTEMPTS ? Math.min(retryAfterMs, LONGEST_WAIT_MS) : undefined;
}

function describeConnection(error: unknown): string | undefined {
  return error instanceof Error
    ? (CONNECTION_FAULTS.get(Object(error).code) ?? describeConnection(error.cause))
    : undefined;
}

/** A failure in one line, with no secret in it. */
export function describeFailure(error: unknown): string {
  const { message, error: inner, statusCode } = Object(error);
  const text = String(describeConnection(error) || message || inner?.message || JSON.stringify(error)).replace(
    /\s+/g,
    " ",
  );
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
