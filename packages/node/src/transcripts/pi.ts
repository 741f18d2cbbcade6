import { asJson, asString, type Json, readUsage } from "@tidemark/core";
import { aiSdk, aiSdkResult } from "./dialects.ts";
import { hostSummary, injected, wrap } from "./injected.ts";
import type { Line } from "./json.ts";
import { type Piece, type Recording, Thread } from "./thread.ts";
import type { RecordedRequest } from "./types.ts";
import { countOf, hasText, partsOf, textOf, timeOf, wasSent } from "./values.ts";

interface Entry extends Line {
  pieces: Piece[];
  /** The index of the entry before it on its branch. */
  parent: number;
}

export function isPiRecord(record: Json): boolean {
  if (record.type === "session") return typeof record.cwd === "string";
  return record.type === "message" && typeof asJson(record.message).role === "string";
}

/** Reads a pi session as AI SDK messages. */
export function readPi(lines: Iterable<Line>): Recording {
  const thread = new Thread();
  const recording: Recording = { source: "pi", dialect: aiSdk, thread, requests: [] };
  const entries: Entry[] = [];
  const indexOf = new Map<unknown, number>();

  for (const { record, line } of lines) {
    if (record.type === "session") {
      recording.sessionId ??= asString(record.id);
      recording.cwd ??= asString(record.cwd);
    }
    const request = toRequest(record);
    if (request) recording.requests.push(request);
    // Entries of the first format have no ids, and a parent may be on a damaged line.
    const parent = record.parentId === null ? -1 : (indexOf.get(record.parentId) ?? entries.length - 1);
    if (typeof record.id === "string") indexOf.set(record.id, entries.length);
    entries.push({ record, line, parent, pieces: toPieces(record, line, request) });
  }

  const branch: Entry[] = [];
  for (let entry = entries.at(-1); entry; entry = entries[entry.parent]) branch.push(entry);
  branch.reverse();
  const lastCompaction = branch.findLastIndex(({ record }) => record.type === "compaction");
  branch.forEach(({ record, line, pieces }, index) => {
    recording.model = asString(record.modelId) ?? asString(asJson(record.message).model) ?? recording.model;
    for (const piece of pieces) thread.after.push(piece);
    if (record.type === "compaction" && index < lastCompaction) thread.compact([]);
    if (index !== lastCompaction) return;
    const firstKept = entries[indexOf.get(record.firstKeptEntryId) ?? (countOf(record.firstKeptEntryIndex) || -1)];
    const start = firstKept ? branch.indexOf(firstKept) : -1;
    const kept = start === -1 ? [] : branch.slice(start, index).flatMap((entry) => entry.pieces);
    const summary = aiSdk.userMessage(hostSummary(asString(record.summary) ?? ""));
    thread.compact([{ kind: "input", at: line, message: summary }, ...kept]);
  });
  return recording;
}

function toRequest(record: Json): RecordedRequest | undefined {
  const message = asJson(record.message);
  if (message.role !== "assistant") return undefined;
  const usage = readUsage(message.usage);
  const time = timeOf(message.timestamp) ?? timeOf(record.timestamp);
  return wasSent(usage) ? { time, model: asString(message.model), usage, subagent: false } : undefined;
}

function toPieces(record: Json, at: number, request: RecordedRequest | undefined): Piece[] {
  const input = (content: Json[]): Piece[] =>
    content.length > 0 ? [{ kind: "input", at, message: { role: "user", content } }] : [];
  if (record.type === "branch_summary") return input(userParts(record.summary, false));
  if (record.type === "custom_message") return input(userParts(record.content, false));
  if (record.type !== "message") return [];

  const message = asJson(record.message);
  switch (message.role) {
    case "user":
      return input(userParts(message.content, true));
    case "assistant": {
      const parts = partsOf(message.content).flatMap((block) => responseParts(block, message.api));
      return [{ kind: "response", at, parts, request }];
    }
    case "toolResult": {
      const call = { toolCallId: callId(message.toolCallId), toolName: asString(message.toolName) ?? "unknown" };
      const details = { isError: message.isError === true, images: partsOf(message.content).flatMap(imageOf) };
      return [{ kind: "result", at, part: aiSdkResult(call, textOf(message.content), details) }];
    }
    case "bashExecution": {
      if (message.excludeFromContext === true) return [];
      const exit = countOf(message.exitCode) ? `\nExit code ${message.exitCode}` : "";
      return input([
        { type: "text", text: wrap("bash-input", textOf(message.command)) },
        { type: "text", text: wrap("bash-stdout", textOf(message.output) + exit) },
      ]);
    }
    default:
      return input(userParts(message.content, false));
  }
}

function userParts(content: unknown, typed: boolean): Json[] {
  return partsOf(content).flatMap((block): Json[] => {
    if (hasText(block.text)) return [{ type: "text", text: typed ? block.text : injected(block.text) }];
    return imageOf(block).map(({ data, mediaType }) => ({ type: "image", image: data, mediaType }));
  });
}

function imageOf({ type, data, mimeType }: Json): { data: string; mediaType: string }[] {
  return type === "image" && hasText(data) && hasText(mimeType) ? [{ data, mediaType: mimeType }] : [];
}

function responseParts(block: Json, api: unknown): Json[] {
  if (block.type === "toolCall") {
    const toolName = asString(block.name) ?? "unknown";
    return [{ type: "tool-call", toolCallId: callId(block.id), toolName, input: asJson(block.arguments) }];
  }
  if (block.type !== "thinking") return hasText(block.text) ? [{ type: "text", text: block.text }] : [];
  const text = asString(block.thinking) ?? "";
  const signature = block.thinkingSignature;
  if (api !== "anthropic-messages" || !hasText(signature)) return hasText(text) ? [{ type: "reasoning", text }] : [];
  const anthropic = block.redacted === true ? { redactedData: signature } : { signature };
  return [{ type: "reasoning", text, providerOptions: { anthropic } }];
}

/** For OpenAI models pi joins the call's id and its item's id with `|`. */
function callId(id: unknown): string | undefined {
  return asString(id)?.split("|", 1)[0];
}
