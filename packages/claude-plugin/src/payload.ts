import { type Json, TidemarkError } from "@tidemark/core";

/** One line of the conversation as the mod sees it. */
export interface HostRow {
  handle?: string;
  role: string;
  text: string;
  resultIds?: string[];
}

/** What Claude Code gives a hook or the status line on standard input. The mod's two events have the same shape. */
export interface Payload {
  hook_event_name?: string;
  session_id: string;
  cwd: string;
  transcript_path?: string;
  /** Set inside a sub-agent. */
  agent_id?: string;
  model?: string | { id?: string };
  context_window?: { context_window_size?: number; current_usage?: Json | null };
  workspace?: { project_dir?: string };
  cost?: { total_cost_usd?: number };
  prompt?: string;
  trigger?: string;
  custom_instructions?: string | null;
  cache_ttl?: string;
  last_compacted_tokens?: number;
  rows?: HostRow[];
  messages?: unknown;
}

export function parsePayload(text: string): Payload {
  try {
    const payload = JSON.parse(text);
    return { ...payload, session_id: String(payload.session_id ?? ""), cwd: String(payload.cwd ?? ".") };
  } catch {
    throw new TidemarkError("invalid_input", "Standard input must be the JSON object that Claude Code sends.");
  }
}

export function modelIdOf({ model }: Payload): string | undefined {
  return typeof model === "string" ? model : model?.id;
}
