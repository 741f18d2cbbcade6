import { asJson, asString, isJson, type Json, type Usage } from "@tidemark/core";
import { aiSdk, aiSdkResult } from "./dialects.ts";
import { hostSummary, injected } from "./injected.ts";
import type { Notes } from "./notes.ts";
import { type Piece, type Recording, type ResponsePiece, Thread } from "./thread.ts";
import type { RecordedRequest, TranscriptOptions } from "./types.ts";
import { countOf, hasText, objectsOf, textOf, timeOf, wasSent } from "./values.ts";

type History = TranscriptOptions["history"];

export function isOpencodeExport(value: unknown): value is Json {
  if (!isJson(value) || !Array.isArray(value.messages)) return false;
  return value.messages.some((message) => isJson(message) && isJson(message.info) && Array.isArray(message.parts));
}

/** Reads the output of `opencode export` as AI SDK messages. */
export function readOpencode(document: Json, history: History, notes: Notes): Recording {
  const session = asJson(document.info);
  const thread = new Thread();
  const recording: Recording = {
    source: "opencode",
    dialect: aiSdk,
    thread,
    requests: [],
    sessionId: asString(session.id),
    cwd: asString(session.directory),
  };
  const undoneFrom = asString(asJson(session.revert).messageID);
  const startOf = new Map<unknown, number>();
  const all: Piece[] = [];
  let undone = false;
  let tailStart: unknown;
  let carry: { summary: Piece; from: number; to: number } | undefined;

  for (const [index, message] of objectsOf(document.messages).entries()) {
    const at = `messages[${index}]`;
    const info = asJson(message.info);
    const parts = objectsOf(message.parts);
    const pieces =
      info.role === "assistant" ? steps(info, parts, { at, history, requests: recording.requests }) : prompt(parts, at);
    undone ||= undoneFrom !== undefined && info.id === undoneFrom;
    if (undone) continue;
    if (typeof info.id === "string") startOf.set(info.id, all.length);
    const compaction = parts.find((part) => part.type === "compaction");
    if (compaction) tailStart = compaction.tail_start_id;
    else if (pieces.length === 0) notes.add(at, "a message has nothing that was sent to the model; left it out");

    if (info.role !== "assistant" || info.summary !== true) {
      recording.model = asString(info.modelID) ?? recording.model;
      for (const piece of pieces) {
        all.push(piece);
        thread.after.push(piece);
      }
    } else if (info.finish && !info.error) {
      const text = hostSummary(textOf(parts.filter((part) => part.type === "text")));
      const summary: Piece = { kind: "input", at, message: aiSdk.userMessage(text) };
      carry = { summary, from: startOf.get(tailStart) ?? all.length, to: all.length };
      thread.compact([]);
    }
  }
  if (carry) thread.carried = [carry.summary, ...all.slice(carry.from, carry.to)];
  return recording;
}

function prompt(parts: Json[], at: string): Piece[] {
  const content = parts.flatMap((part): Json[] => {
    if (part.type === "text" && part.ignored !== true && hasText(part.text)) {
      return [{ type: "text", text: part.synthetic === true ? injected(part.text) : part.text }];
    }
    // The content of a text file or folder is already there, as synthetic text.
    const file = part.type === "file" && part.mime !== "text/plain" ? inlineFile(part) : undefined;
    return file ? [{ type: "file", ...file }] : [];
  });
  return content.length > 0 ? [{ kind: "input", at, message: { role: "user", content } }] : [];
}

function inlineFile({ url, mime }: Json): { data: string; mediaType: string } | undefined {
  if (typeof url !== "string" || !url.startsWith("data:") || !hasText(mime)) return undefined;
  return { data: url.slice(url.indexOf(",") + 1), mediaType: mime };
}

interface StepContext {
  at: string;
  history: History;
  requests: RecordedRequest[];
}

/** An assistant message holds one request, or in older versions several, each closed by a `step-finish`. */
function steps(info: Json, parts: Json[], { at, history, requests }: StepContext): Piece[] {
  const pieces: Piece[] = [];
  let response: ResponsePiece | undefined;
  for (const part of parts) {
    const content = responsePart(part);
    if (content && !response) {
      response = { kind: "response", at, parts: [] };
      pieces.push(response);
    }
    if (content) response?.parts.push(content);
    if (content && part.type === "tool") pieces.push(...result(content, asJson(part.state), at, history));
    if (part.type !== "step-finish") continue;
    const usage = usageOf(asJson(part.tokens));
    if (wasSent(usage)) {
      const time = timeOf(asJson(info.time).created);
      requests.push({ time, model: asString(info.modelID), usage, subagent: false });
      if (response) response.request = requests.at(-1);
    }
    response = undefined;
  }
  return pieces;
}

function responsePart(part: Json): Json | undefined {
  if (part.type === "tool") {
    const toolName = asString(part.tool) ?? "unknown";
    return { type: "tool-call", toolCallId: part.callID, toolName, input: asJson(asJson(part.state).input) };
  }
  if (part.type === "text") return hasText(part.text) ? { type: "text", text: part.text } : undefined;
  if (part.type !== "reasoning") return undefined;
  const text = asString(part.text) ?? "";
  const { anthropic, openai } = asJson(part.metadata);
  const isSigned = isJson(anthropic) || hasText(asJson(openai).reasoningEncryptedContent);
  if (isSigned) return { type: "reasoning", text, providerOptions: part.metadata };
  return hasText(text) ? { type: "reasoning", text } : undefined;
}

function result(call: Json, state: Json, at: string, history: History): Piece[] {
  if (state.status !== "completed" && state.status !== "error") return [];
  const isError = state.status === "error";
  const cleared = history === "live" && asJson(state.time).compacted !== undefined;
  const text = cleared ? "[Old tool result content cleared]" : textOf(isError ? state.error : state.output);
  const files = cleared ? [] : objectsOf(state.attachments).flatMap((file) => inlineFile(file) ?? []);
  const images = files.filter(({ mediaType }) => mediaType.startsWith("image/"));
  return [{ kind: "result", at, part: aiSdkResult(call, text, { isError, images }) }];
}

function usageOf(tokens: Json): Usage {
  const input = countOf(tokens.input);
  const cacheRead = countOf(asJson(tokens.cache).read);
  const cacheWrite = countOf(asJson(tokens.cache).write);
  const reasoning = countOf(tokens.reasoning);
  // Versions differ in whether `output` includes reasoning, and `total` settles it.
  const apart = countOf(tokens.output) + reasoning;
  const output = tokens.total === input + cacheRead + cacheWrite + apart ? apart : countOf(tokens.output);
  return { input, cacheRead, cacheWrite, cacheWriteLong: 0, output: Math.max(output, reasoning), reasoning };
}
