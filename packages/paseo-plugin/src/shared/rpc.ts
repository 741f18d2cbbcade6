import { defineRpc, type Rpc } from "@getpaseo/plugin";
import { z } from "zod";
import type { ContextUse } from "./usage.ts";

/** The context sizes at which a chat is nudged and compacted. One that is missing never comes. */
export interface Points {
  nudgeAt?: number | undefined;
  compactAt?: number | undefined;
}

/** What the pill shows about an agent. */
export interface AgentStatus {
  use?: ContextUse | undefined;
  /** Only for an agent that the plugin manages. */
  points?: Points | undefined;
  canCompact: boolean;
  warnings: string[];
}

/** What the settings screen needs to know about the daemon's machine. */
export interface Surroundings {
  /** Claude's compaction variables, where something other than the plugin decides them for every project. */
  overrides: Record<string, string>;
  warnings: string[];
}

const ofAgent = z.object({ agentId: z.string() });
const warnings = z.array(z.string());

export const statusRpc: Rpc<{ agentId: string }, AgentStatus> = defineRpc({
  name: "context.status",
  input: ofAgent,
  output: z.object({
    use: z.object({ tokens: z.number(), window: z.number() }).optional(),
    points: z.object({ nudgeAt: z.number().optional(), compactAt: z.number().optional() }).optional(),
    canCompact: z.boolean(),
    warnings,
  }),
});

export const compactRpc: Rpc<{ agentId: string }, { refusal?: string | undefined }> = defineRpc({
  name: "context.compact",
  input: ofAgent,
  output: z.object({ refusal: z.string().optional() }),
});

export const surroundingsRpc: Rpc<object, Surroundings> = defineRpc({
  name: "settings.surroundings",
  input: z.object({}),
  output: z.object({ overrides: z.record(z.string(), z.string()), warnings }),
});
