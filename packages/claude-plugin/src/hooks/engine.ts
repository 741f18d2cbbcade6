import {
  compact,
  createSession,
  describeReport,
  type EngineOptions,
  handOver,
  type Json,
  type Store,
} from "@tidemark/core";
import { applyRetention, type Environment, engineOptions, readTranscript } from "@tidemark/node";
import { RECALL_TOOL_NAME } from "../names.ts";
import type { Payload } from "../payload.ts";
import { readHistory, transcriptOf } from "./history.ts";
import { type Row, toRows } from "./rows.ts";

/** Past this, Claude Code shows the model a preview and a path in place of a hook's text. */
const HOOK_CONTEXT_CHARS = 10_000;

async function optionsFor(
  { cwd, session_id, agent_id }: Payload,
  env: Environment,
): Promise<EngineOptions & { store: Store; sessionId: string }> {
  return {
    ...(await engineOptions({ cwd, env })),
    format: "anthropic",
    routes: { tool: RECALL_TOOL_NAME },
    sessionId: agent_id ? `${session_id}/${agent_id}` : session_id,
  };
}

/** What the mod returns to Claude Code, and a line for the user. With no `result`, Claude Code compacts by itself. */
interface InPlace {
  result?: { messages: Row[]; tokensBefore: number; tokensAfter: number } | { skip: string };
  notice?: string;
}

export async function compactInPlace(payload: Payload, env: Environment): Promise<InPlace> {
  const [options, history] = await Promise.all([optionsFor(payload, env), readHistory(payload)]);
  const automatic = payload.trigger === "auto";
  const { request, report, reason } = await compact(history.request, {
    ...options,
    earlier: history.earlier,
    focus: payload.custom_instructions || undefined,
    trigger: automatic ? "threshold" : "manual",
  });
  // An automatic compaction may be the answer to an overflow, and skipping that one would end the turn.
  if (!report) return automatic ? {} : { result: { skip: reason } };
  const { tokensBefore, tokensAfter } = report;
  const notes = [...report.notes];
  await applyRetention(options, (message) => notes.push(message));
  return {
    result: { messages: toRows(request.messages as Json[], payload.rows ?? []), tokensBefore, tokensAfter },
    notice: [`${describeReport(report)}.`, ...notes].join(" "),
  };
}

/** Archives the whole conversation, and returns what to add to Claude Code's own summary. */
export async function archiveBeforeSummary(payload: Payload, env: Environment): Promise<string> {
  const { request } = await readTranscript(transcriptOf(payload), { history: "full" });
  const options = await optionsFor(payload, env);
  const text = await handOver(request, { ...options, maxChars: HOOK_CONTEXT_CHARS });
  await applyRetention(options, (message) => process.stderr.write(`${message}\n`));
  return text;
}

export async function pin(payload: Payload, env: Environment, note: string): Promise<void> {
  const options = await optionsFor(payload, env);
  await createSession({ ...options, id: options.sessionId }).pin(note);
}
