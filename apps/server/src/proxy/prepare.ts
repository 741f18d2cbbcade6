import { type Json, type Prepared, type RequestOptions, type Session, TidemarkError } from "@tidemark/core";
import { unavailable } from "../http/problem.ts";
import type { Purpose } from "./hosts.ts";

/** What to send for a request, or undefined for its original bytes. A history that was rewritten never goes out raw. */
export async function prepareRequest(
  session: Session,
  body: Json,
  purpose: Purpose,
  options: RequestOptions,
  onFault: (error: unknown) => void,
): Promise<Prepared<Json> | undefined> {
  let storeFailed: boolean;
  try {
    if (purpose === "turn") return await session.prepare(body, options);
    return await session.replay(body, { ...options, mustFit: purpose === "summary" });
  } catch (error) {
    options.signal?.throwIfAborted();
    // It is no conversation, and the provider says best what is wrong with it.
    if (error instanceof TidemarkError && error.code === "invalid_input") return undefined;
    onFault(error);
    storeFailed = error instanceof TidemarkError && error.code === "store_failed";
  }
  const replayed = await session.replay(body, options).catch(() => undefined);
  if (replayed?.changed) return replayed;
  // A fork's own log is empty, so it says nothing of a checkpoint that the store could not give.
  const summary = storeFailed && !replayed ? undefined : await session.summary().catch(() => undefined);
  if (summary?.archives.length === 0) return replayed;
  throw unavailable(
    "store_failed",
    "The conversation's compacted history cannot be read now. Try again; the server's log has the cause.",
  );
}
