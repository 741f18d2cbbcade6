import type { Report } from "../compact/report.ts";
import type { TidemarkError } from "../errors.ts";
import type { Trigger } from "../policy/decide.ts";

/** What a session tells its listeners. */
export type SessionEvent =
  | { type: "compaction-start"; trigger: Trigger; reason: string; tokens: number }
  | { type: "compaction-progress"; stage: "archive" | "summary" | "digest"; done: number; total: number }
  /** Follows every start. Without a report, the history stayed as it was, and `reason` says why. */
  | { type: "compaction-end"; trigger: Trigger; reason: string; report: Report | undefined }
  /** A compaction model's call failed and will be made again. */
  | { type: "retry"; attempt: number; waitMs: number; reason: string }
  | { type: "prune"; report: Report }
  | { type: "nudge"; text: string; reason: string }
  | { type: "cost-alert"; costUsd: number; reason: string }
  /** Something failed, and the session went on without it. */
  | { type: "fault"; error: TidemarkError };

export type Listener = (event: SessionEvent) => void;
