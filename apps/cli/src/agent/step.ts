import { setTimeout as sleep } from "node:timers/promises";
import type { Prepared, Session } from "@tidemark/core";
import type { Notice } from "./entries.ts";
import { type AgentRequest, type Reply, type RespondOptions, respond } from "./respond.ts";
import { describeFailure, retryWait } from "./retry.ts";

export interface StepOptions extends RespondOptions {
  session: Session;
  /** Called before each attempt. What an earlier one streamed is void. */
  onAttempt(attempt: number): void;
  onRetry(notice: Extract<Notice, { type: "retry" }>): void;
}

/**
 * Gets a response to a prepared request: again after a failure that may pass, and once more after the engine has
 * shrunk a request that was too large. Resolves to the reply, and the request that it answers.
 */
export async function requestStep(
  first: Prepared<AgentRequest>,
  options: StepOptions,
): Promise<{ reply: Reply; prepared: Prepared<AgentRequest> }> {
  const { session, signal } = options;
  let prepared = first;
  for (let attempt = 1; ; attempt += 1) {
    options.onAttempt(attempt);
    try {
      return { reply: await respond(prepared.request, options), prepared };
    } catch (error) {
      signal.throwIfAborted();
      const smaller = prepared === first ? await session.recover(error, prepared) : undefined;
      prepared = smaller ?? prepared;
      if (smaller) continue;
      const waitMs = retryWait(error, attempt);
      if (waitMs === undefined) throw error;
      options.onRetry({ type: "retry", attempt: attempt + 1, waitMs, reason: describeFailure(error) });
      await sleep(waitMs, undefined, { signal });
    }
  }
}
