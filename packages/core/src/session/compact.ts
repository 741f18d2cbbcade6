import { createMemoryStore } from "../archive/memory-store.ts";
import type { Store } from "../archive/store.ts";
import type { Report } from "../compact/report.ts";
import { hashPrefixes } from "../conversation/hash.ts";
import { TidemarkError } from "../errors.ts";
import { checkConversation } from "../formats/check.ts";
import { type Request, readConversation, withMessages } from "../formats/read.ts";
import { compactOnce } from "./compactor.ts";
import type { EngineOptions } from "./options.ts";
import type { CompactRequest } from "./order.ts";
import { idOfConversation } from "./position.ts";
import { takeReading } from "./reading.ts";
import { openWorkshop } from "./workshop.ts";

export interface CompactOptions extends EngineOptions, CompactRequest {
  /** Notes to carry word for word, through later rounds too. */
  pins?: readonly string[] | undefined;
  /** The session under which the archive is kept. Default: one derived from the conversation's start. */
  sessionId?: string | undefined;
  /** `threshold` where a host reached its own compaction point. Default: `manual`. */
  trigger?: "manual" | "threshold" | undefined;
}

export interface Compacted<R extends Request = Request> {
  /** A body for a body and a list for a list. The caller's own object where `changed` is false. */
  request: R;
  changed: boolean;
  /** Says why, where nothing was changed. */
  reason: string;
  report: Report | undefined;
  /** Holds the archive: pass it to `recall`, `restore` and the next `compact`. */
  store: Store;
  sessionId: string;
}

/**
 * Compacts a conversation once, for a caller that carries on from the result. The original is in the store before
 * this returns, and is never changed.
 *
 * @example
 * const { request, report } = await compact(body, { budget: 24_000 });
 */
export async function compact<R extends Request>(request: R, options: CompactOptions = {}): Promise<Compacted<R>> {
  const { store = createMemoryStore() } = options;
  const conversation = readConversation(request, options.format);
  const problem = checkConversation(request, conversation).find(({ tolerable }) => !tolerable);
  if (problem) {
    const field = `messages[${problem.index}]`;
    const message = `${field}: ${problem.message}. The provider would refuse this ${conversation.format} request: fix it first.`;
    throw new TidemarkError("invalid_input", message, { field });
  }
  const sessionId = options.sessionId ?? idOfConversation(conversation);
  const workshop = openWorkshop(sessionId, store, options);
  await workshop.ledger.sync();
  const reading = takeReading(
    request,
    conversation,
    {
      hash: hashPrefixes(conversation),
      root: "",
      newest: undefined,
      checkpoint: undefined,
      broken: false,
      previous: undefined,
    },
    {
      config: workshop.config,
      state: workshop.ledger.state,
      modelId: conversation.model ?? options.model,
      time: undefined,
      subagent: false,
    },
  );
  const { trigger = "manual" } = options;
  const reason = trigger === "manual" ? "Compaction was asked for." : "The host reached its compaction point.";
  const result = await compactOnce(workshop, reading, { ...options, trigger, reason });
  if (typeof result === "string")
    return { request, changed: false, reason: result, report: undefined, store, sessionId };
  return {
    request: withMessages(request, result.messages),
    changed: true,
    reason,
    report: result.report,
    store,
    sessionId,
  };
}
