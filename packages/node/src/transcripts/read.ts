import { isJson, type Json, TidemarkError } from "@tidemark/core";
import { assemble } from "./assemble.ts";
import { readTranscriptBytes, unpack } from "./bytes.ts";
import { isClaudeRecord, readClaudeCode } from "./claude-code.ts";
import { isCodexRecord, readCodex } from "./codex.ts";
import { hasSeveralRecords, type Line, readDocument, readLines } from "./json.ts";
import { Notes } from "./notes.ts";
import { isOpencodeExport, readOpencode } from "./opencode.ts";
import { isPiRecord, readPi } from "./pi.ts";
import { isSweTrajectory, readSweAgent } from "./swe-agent.ts";
import { type Recording, without } from "./thread.ts";
import type { Transcript, TranscriptOptions } from "./types.ts";
import { objectsOf } from "./values.ts";

type LineReader = (lines: Iterable<Line>, notes: Notes) => Recording;

/**
 * Reads a transcript of Claude Code, Codex, pi, opencode or SWE-agent, or a plain request, gzipped or not.
 *
 * @example
 * const { request, format, notes } = await readTranscript("session.jsonl");
 */
export async function readTranscript(path: string, options: TranscriptOptions = {}): Promise<Transcript> {
  const name = options.name ?? path;
  return parseTranscript(await readTranscriptBytes(path, name), { ...options, name });
}

/** `readTranscript` for bytes that are already in memory. The format is recognised from the content. */
export function parseTranscript(bytes: Uint8Array, options: TranscriptOptions = {}): Transcript {
  const { name = "The input", history = "live" } = options;
  const plain = unpack(bytes, name);
  const notes = new Notes();
  const finish = (recording: Recording): Transcript => toTranscript(recording, { name, history }, notes);

  const document = hasSeveralRecords(plain) ? undefined : readDocument(plain, name);
  if (document && "value" in document) {
    const { value } = document;
    if (isOpencodeExport(value)) return finish(readOpencode(value, history, notes));
    if (isSweTrajectory(value)) return finish(readSweAgent(value, notes));
    // A transcript of one line, or one whose lines were gathered into a list, as `jq --slurp` does.
    const lines = objectsOf([value].flat()).map((record, index) => ({ record, line: index + 1 }));
    const read = lines.map(({ record }) => readerFor(record)).find(Boolean);
    if (read) return finish(read(lines, notes));
    if (isRequest(value)) return plainRequest(value);
    throw unrecognised(name);
  }

  const skipped = new Notes();
  const messages: Json[] = [];
  let read: LineReader | undefined;
  try {
    for (const { record } of readLines(plain, name, skipped)) {
      read = readerFor(record);
      if (read) break;
      messages.push(record);
    }
  } catch (error) {
    throw document?.error ?? error;
  }
  if (read) return finish(read(readLines(plain, name, notes), notes));
  const isWhole = skipped.list().length === 0;
  if ((isWhole || !document) && isMessageList(messages)) return plainRequest(messages, skipped.list());
  throw document?.error ?? unrecognised(name);
}

function readerFor(record: Json): LineReader | undefined {
  if (isClaudeRecord(record)) return readClaudeCode;
  if (isCodexRecord(record)) return readCodex;
  return isPiRecord(record) ? readPi : undefined;
}

function isMessageList(value: unknown): value is Json[] {
  return Array.isArray(value) && value.some((message) => isJson(message) && typeof message.role === "string");
}

function isRequest(value: unknown): value is Json | Json[] {
  if (!isJson(value)) return Array.isArray(value);
  return Array.isArray(value.messages) || Array.isArray(value.input) || typeof value.input === "string";
}

function unrecognised(name: string): TidemarkError {
  return new TidemarkError(
    "invalid_input",
    `${name} holds no conversation that Tidemark knows. Pass a request body with "messages" or "input", a message list, or a transcript of Claude Code, Codex, pi, opencode or SWE-agent.`,
  );
}

function plainRequest(request: Json | Json[], notes: string[] = []): Transcript {
  const model = isJson(request) && typeof request.model === "string" ? request.model : undefined;
  return { source: "request", format: undefined, request, earlier: [], model, requests: [], hostCompactions: 0, notes };
}

function toTranscript(recording: Recording, { name, history }: Required<TranscriptOptions>, notes: Notes): Transcript {
  const { dialect, thread, instructions, ...facts } = recording;
  const start = history === "live" ? thread.carried : thread.before;
  const { messages, starts } = assemble(start.concat(thread.after), dialect, notes);
  if (messages.length === 0) {
    const [note] = notes.list();
    const message = `${name} has no messages${note ? ` (${note})` : ""}. Pass a conversation that has begun.`;
    throw new TidemarkError("invalid_input", message);
  }
  // A response that a compaction kept was an answer to the longer history before it.
  for (const piece of history === "live" ? thread.after : thread.before.concat(thread.after)) {
    if (piece.kind === "response" && piece.request) piece.request.messages = starts.get(piece);
  }

  const list = dialect.format === "openai-responses" ? "input" : "messages";
  let earlier: Json[] | undefined = history === "full" ? [] : undefined;
  return {
    ...facts,
    format: dialect.format,
    request: { ...(facts.model && { model: facts.model }), ...(instructions && { instructions }), [list]: messages },
    get earlier(): Json[] {
      // A host that kept only the prompts took them out of their turns, so they stay in their places here too.
      const moved = thread.carried.some(({ kind }) => kind === "response") ? thread.carried : [];
      earlier ??= assemble(without(thread.before, moved, dialect), dialect, new Notes()).messages;
      return earlier;
    },
    hostCompactions: thread.compactions,
    notes: notes.list(),
  };
}
