import type { Json } from "../conversation/types.ts";
import type { Config } from "../policy/config.ts";
import type { Decision, Trigger } from "../policy/decide.ts";
import type { Reading } from "./reading.ts";
import { totalMediaBytes } from "./rewrite.ts";

/** Options of a compaction that is asked for. */
export interface CompactRequest {
  /** The most tokens that the whole request may have afterwards. Default: the engine's choice. */
  budget?: number | undefined;
  /** What the digest and the summary should favour. */
  focus?: string | undefined;
  /** Messages that the host's own compaction dropped before this history. They are archived, and the digest draws on them. */
  earlier?: readonly Json[] | undefined;
  signal?: AbortSignal | undefined;
}

/** A rewrite to be made, and why. */
export interface Order extends CompactRequest {
  trigger: Trigger;
  reason: string;
  /** Notes to carry, beside the session's own. */
  pins?: readonly string[] | undefined;
}

/** The rewrite that a decision calls for, or that the request needs whatever its size in tokens. */
export function findOrder({ compaction }: Config, { actions }: Decision, reading: Reading): Order | undefined {
  if (reading.position.broken && compaction.auto) {
    return {
      trigger: "overflow",
      reason: "The conversation's checkpoint is damaged or gone, so it is compacted afresh.",
    };
  }
  const [action] = actions;
  if (action?.type === "compact") return action;
  if (compaction.auto && totalMediaBytes(reading.current) > reading.mediaLimit) {
    return { trigger: "overflow", reason: "The images and documents are more bytes than the provider takes." };
  }
  return action?.type === "prune" ? { trigger: "prune", reason: action.reason } : undefined;
}
