import { defineRpc, type Rpc } from "@getpaseo/plugin";
import { z } from "zod";
import type { ContextUse, Points, Surroundings } from "./figures.ts";

/** What the pill shows about an agent. */
export interface AgentStatus {
  use?: ContextUse | undefined;
  /** Only for an agent that the plugin manages. */
  points?: Points | undefined;
  canCompact: boolean;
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
