import { asJson, asString, isJson, type Json, readUsage } from "@tidemark/core";
import { responseKey, toRow } from "./claude-rows.ts";
import { activeBranch, type Row } from "./claude-tree.ts";
import { anthropic } from "./dialects.ts";
import type { Line } from "./json.ts";
import { type Piece, type Recording, type ResponsePiece, Thread, without } from "./thread.ts";
import type { RecordedRequest } from "./types.ts";
import { timeOf, wasSent } from "./values.ts";

/** The answer that Claude Code makes up when a resumed session ends on a user message. */
const RESUME_FILLER = "No response requested.";

/** The rows between two compactions. */
interface Segment {
  /** The `compactMetadata` of the boundary that opens it. */
  opening: Json | undefined;
  rows: Row[];
  uuids: Set<string | undefined>;
  leaf?: string;
}

/** One agent's records: the main conversation, or the sub-agents. */
interface Track {
  segments: Segment[];
  hasMessages: boolean;
  model?: string;
}

export function isClaudeRecord(record: Json): boolean {
  return (record.type === "user" || record.type === "assistant") && isJson(record.message);
}

/** Reads a Claude Code session, or a sub-agent's own file, as Anthropic messages. */
export function readClaudeCode(lines: Iterable<Line>): Recording {
  const [main, side] = [newTrack(), newTrack()];
  const requests = new Map<string, RecordedRequest>();
  let sessionId: string | undefined;
  let cwd: string | undefined;

  for (const entry of lines) {
    const { record } = entry;
    const subagent = record.isSidechain === true || typeof record.parent_tool_use_id === "string";
    const track = subagent ? side : main;
    const segment = track.segments.at(-1) as Segment;
    if (record.type === "last-prompt") segment.leaf = asString(record.leafUuid);
    if (typeof record.uuid === "string" ? segment.uuids.has(record.uuid) : !isClaudeRecord(record)) continue;
    sessionId = asString(record.sessionId) ?? sessionId;
    cwd ??= asString(record.cwd);

    const request = record.type === "assistant" ? recordRequest(entry, subagent, requests) : undefined;
    const row = toRow(entry, request, segment.rows.at(-1));
    track.model = request?.model ?? track.model;
    track.hasMessages ||= isClaudeRecord(record);
    if (record.subtype === "compact_boundary") {
      segment.leaf = asString(record.logicalParentUuid);
      track.segments.push({ opening: asJson(record.compactMetadata), rows: [row], uuids: new Set([row.uuid]) });
      continue;
    }
    // A leaf named before this message is out of date.
    if (row.kind !== "aside") segment.leaf = undefined;
    segment.rows.push(row);
    segment.uuids.add(row.uuid);
  }

  if (!main.hasMessages) for (const request of requests.values()) request.subagent = false;
  const { segments, model } = main.hasMessages ? main : side;
  const thread = toThread(segments);
  return { source: "claude-code", dialect: anthropic, thread, requests: [...requests.values()], model, sessionId, cwd };
}

function newTrack(): Track {
  return { segments: [{ opening: undefined, rows: [], uuids: new Set() }], hasMessages: false };
}

/** The records of one response each repeat its usage, and the last has the final output count. */
function recordRequest(
  entry: Line,
  subagent: boolean,
  requests: Map<string, RecordedRequest>,
): RecordedRequest | undefined {
  const message = asJson(entry.record.message);
  const usage = readUsage(message.usage);
  if (message.model === "<synthetic>" || (message.usage !== undefined && !wasSent(usage))) return undefined;
  const key = responseKey(entry);
  const request = requests.get(key) ?? {
    time: timeOf(entry.record.timestamp),
    model: asString(message.model),
    subagent,
  };
  if (usage && usage.output >= (request.usage?.output ?? 0)) request.usage = usage;
  requests.set(key, request);
  return request;
}

function toThread(segments: readonly Segment[]): Thread {
  const thread = new Thread();
  let context: Row[] = [];
  for (const { opening, rows, leaf } of segments) {
    const branch = activeBranch(rows, leaf);
    if (!opening) {
      thread.after = toPieces(branch);
      context = branch;
    } else if (branch.some((row) => row.kind === "summary")) {
      const summary = branch.filter((row) => row.kind === "summary");
      const fresh = branch.filter((row) => row.kind !== "summary");
      const { anchorUuid } = asJson(opening.preservedMessages ?? opening.preservedSegment);
      const kept = preserved(opening, context);
      const carried = anchorUuid && anchorUuid === rows[0]?.uuid ? kept.concat(summary) : summary.concat(kept);
      thread.compact(toPieces(carried));
      thread.after = toPieces(fresh);
      context = carried.concat(fresh);
    } else {
      replaceByMod(thread, toPieces(branch));
      context = branch;
    }
  }
  return thread;
}

/** The rows of the old context that a compaction kept. They are not written again. */
function preserved({ preservedMessages, preservedSegment }: Json, context: readonly Row[]): Row[] {
  const { uuids } = asJson(preservedMessages);
  if (Array.isArray(uuids)) {
    const kept = new Set(uuids);
    return context.filter((row) => kept.has(row.uuid));
  }
  const { headUuid, tailUuid } = asJson(preservedSegment);
  const head = headUuid ? context.findIndex((row) => row.uuid === headUuid) : -1;
  return head === -1 ? [] : context.slice(head, context.findIndex((row) => row.uuid === tailUuid) + 1 || undefined);
}

/**
 * A mod's compaction writes its own summary as a plain message, then copies of what it kept. Nothing marks their
 * end, but all of them come before the first response that was really requested.
 */
function replaceByMod(thread: Thread, pieces: Piece[]): void {
  const old = thread.carried.concat(thread.after);
  const known = new Set(old.map((piece) => piece.kind === "response" && piece.id));
  const firstNew = pieces.findIndex((piece) => piece.kind === "response" && piece.request && !known.has(piece.id));
  const head = firstNew === -1 ? pieces : pieces.slice(0, firstNew);
  const isStep = (piece: Piece): boolean =>
    piece.kind === "result" || (piece.kind === "response" && piece.parts[0]?.text !== RESUME_FILLER);
  const stepsEnd = Math.max(1, head.findLastIndex(isStep) + 1);

  // A prompt that was waiting for its answer is copied too. Reversed, because the first match is the copy.
  const waiting = old.slice(old.findLastIndex(isStep) + 1);
  const inputs = head.slice(stepsEnd);
  const fresh = new Set(without(inputs.toReversed(), waiting, anthropic));
  const end = stepsEnd + inputs.findLastIndex((piece) => !fresh.has(piece)) + 1;
  thread.compact(pieces.slice(0, end));
  thread.after = pieces.slice(end);
}

/** Joins the rows of each response, between which the results of its earlier calls can stand. */
function toPieces(rows: readonly Row[]): Piece[] {
  const pieces: Piece[] = [];
  let open: ResponsePiece | undefined;
  for (const row of rows) {
    for (const piece of row.pieces) {
      if (piece.kind !== "response") pieces.push(piece);
      else if (open && open.id === piece.id) {
        for (const part of piece.parts) open.parts.push(part);
        open.request ??= piece.request;
      } else {
        open = { ...piece, parts: [...piece.parts] };
        pieces.push(open);
      }
    }
  }
  return pieces;
}
