import { asJson, asString, isJson, type Json, readUsage } from "@tidemark/core";
import { responses } from "./dialects.ts";
import { hostSummary } from "./injected.ts";
import type { Line } from "./json.ts";
import type { Notes } from "./notes.ts";
import { type Piece, type Recording, type ResponsePiece, Thread } from "./thread.ts";
import type { RecordedRequest } from "./types.ts";
import { countOf, hasText, objectsOf, textOf, timeOf, wasSent } from "./values.ts";

export function isCodexRecord(record: Json): boolean {
  return (record.type === "session_meta" || record.type === "response_item") && isJson(record.payload);
}

/** Reads a Codex rollout as Responses items. */
export function readCodex(lines: Iterable<Line>, notes: Notes): Recording {
  const thread = new Thread();
  const recording: Recording = { source: "codex", dialect: responses, thread, requests: [] };
  // Usage is written after the response it belongs to, or in older versions before it.
  let uncounted: ResponsePiece | undefined;
  let unclaimed: RecordedRequest | undefined;
  let prompted = false;
  let total: string | undefined;

  for (const { record, line } of lines) {
    const payload = asJson(record.payload);
    if (record.type === "session_meta") {
      recording.sessionId ??= asString(payload.id);
      recording.cwd ??= asString(payload.cwd);
      recording.instructions ??= asString(asJson(payload.base_instructions).text);
    } else if (record.type === "turn_context") {
      recording.model = asString(payload.model) ?? recording.model;
    } else if (record.type === "response_item") {
      if (!isItem(payload)) {
        notes.add(line, "an item has no type and no known role; skipped it");
        continue;
      }
      const piece = addItem(thread.after, payload, line);
      if (piece?.kind === "response") {
        piece.request = unclaimed;
        if (prompted || !uncounted) uncounted = unclaimed ? undefined : piece;
        [unclaimed, prompted] = [undefined, false];
      } else if (piece && payload.role === "user") [unclaimed, prompted] = [undefined, true];
    } else if (record.type === "compacted") {
      thread.compact(replacement(payload, thread, line));
      [uncounted, unclaimed] = [undefined, undefined];
    } else if (payload.type === "thread_rolled_back") {
      rollBack(thread, countOf(payload.num_turns));
    } else if (payload.type === "token_count" && isJson(payload.info)) {
      const { info } = payload;
      recording.window = countOf(info.model_context_window) || recording.window;
      const usage = readUsage(info.last_token_usage);
      const previous = total;
      total = JSON.stringify(info.total_token_usage ?? info.last_token_usage);
      if (total === previous || !wasSent(usage)) continue;
      const request = { time: timeOf(record.timestamp), model: recording.model, usage, subagent: false };
      recording.requests.push(request);
      if (uncounted) uncounted.request = request;
      else unclaimed = request;
      uncounted = undefined;
    }
  }
  return recording;
}

function isItem({ type, role }: Json): boolean {
  if (type !== undefined && type !== "message") return hasText(type);
  return role === "user" || role === "assistant" || role === "developer" || role === "system";
}

/** Adds an item to the history, and returns the piece that it starts, if any. */
function addItem(pieces: Piece[], item: Json, at: number): Piece | undefined {
  const type = asString(item.type) ?? "";
  // Undo snapshots are stored as items but never sent.
  if (type === "ghost_snapshot") return undefined;
  const last = pieces.at(-1);
  if (type.endsWith("_output") && (typeof item.call_id === "string" || type.endsWith("_call_output"))) {
    const { content } = asJson(item.output);
    pieces.push({ kind: "result", at, part: typeof content === "string" ? { ...item, output: content } : item });
  } else if (item.role !== "assistant" && !/^reasoning$|_call$|_output$/.test(type)) {
    pieces.push({ kind: "input", at, message: item });
  } else if (last?.kind === "response") {
    last.parts.push(item);
    return undefined;
  } else pieces.push({ kind: "response", at, parts: [item] });
  return pieces.at(-1);
}

/** The history that a compaction left. Versions that do not store it keep the prompts and add the summary. */
function replacement({ message, replacement_history: items }: Json, thread: Thread, at: number): Piece[] {
  const summary = hasText(message) ? message : undefined;
  const pieces = Array.isArray(items) ? [] : thread.carried.concat(thread.after).filter(isPrompt);
  for (const item of objectsOf(items).filter(isItem)) {
    const isSummary = summary && item.role === "user" && textOf(item.content).endsWith(summary);
    addItem(pieces, isSummary ? responses.userMessage(hostSummary(textOf(item.content))) : item, at);
  }
  if (summary && !Array.isArray(items)) addItem(pieces, responses.userMessage(hostSummary(summary)), at);
  return pieces;
}

function isPrompt(piece: Piece): boolean {
  if (piece.kind !== "input" || piece.message.role !== "user") return false;
  const text = textOf(piece.message.content).trim();
  return !(/^(<[\w-]+>|# AGENTS\.md instructions)/.test(text) && text.endsWith(">"));
}

function rollBack(thread: Thread, turns: number): void {
  let left = turns;
  for (const pieces of [thread.after, thread.carried]) {
    while (left > 0 && pieces.length > 0) if (isPrompt(pieces.pop() as Piece)) left--;
  }
}
