import { formatTokens, type SessionEvent } from "@tidemark/core";
import { COMPACTING_STEPS, type Entry, type Notice } from "./entries.ts";

/** What an agent tells its listeners. */
export type AgentEvent =
  | Entry
  /** A piece of the response that is being written. A `retry` voids the pieces since the last `response`. */
  | { type: "text"; text: string }
  | { type: "compaction-start"; text: string; reason: string; tokens: number }
  /** Something else that a view shows has changed. */
  | { type: "change" };

/** Something that the user asked for. */
export type Job =
  | { type: "say"; text: string }
  | { type: "pin"; text: string }
  | { type: "compact"; focus?: string | undefined }
  | { type: "undo" };

/** What the agent is busy with. With `until`, it is waiting for that time. */
export interface Activity {
  text: string;
  since: number;
  until?: number;
}

/** What a compaction is doing, in words. */
export function describeProgress(
  event: Extract<SessionEvent, { type: "compaction-start" | "compaction-progress" }>,
  inLoop: boolean,
): string {
  const what = inLoop ? COMPACTING_STEPS : "Compacting the session...";
  if (event.type === "compaction-start") return `${what} ${formatTokens(event.tokens)} tokens`;
  const stage = { archive: "archiving", summary: "writing the summary", digest: "building the digest" }[event.stage];
  return `${what} ${stage}${event.total > 1 ? ` (${event.done} of ${event.total})` : ""}`;
}

/** The row that an engine's event leaves in the conversation, if any. */
export function noticeFor(event: SessionEvent, inLoop: boolean): Notice | undefined {
  switch (event.type) {
    case "compaction-end":
      return event.report && { type: "compaction", report: event.report, inLoop };
    case "prune":
      return event;
    case "retry":
      return { ...event, attempt: event.attempt + 1 };
    case "nudge":
      return { type: "nudge", text: event.text };
    case "cost-alert":
      return { type: "cost-alert", text: event.reason };
    case "fault":
      return { type: "warning", text: event.error.message };
    default:
      return undefined;
  }
}
