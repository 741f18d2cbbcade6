import { asJson, asString, type Json } from "@tidemark/core";
import type { Row } from "./claude-tree.ts";
import { injected } from "./injected.ts";
import type { Line } from "./json.ts";
import type { Piece } from "./thread.ts";
import type { RecordedRequest } from "./types.ts";
import { hasText, objectsOf, partsOf, textOf } from "./values.ts";

/** Names the response that an assistant record is one block of. */
export function responseKey({ record, line }: Line): string {
  return asString(asJson(record.message).id) ?? asString(record.requestId) ?? `line ${line}`;
}

/** What one record adds to the conversation. Empty blocks, which the provider refuses, are left out. */
export function toRow(entry: Line, request: RecordedRequest | undefined, previous: Row | undefined): Row {
  const { record, line: at } = entry;
  const parent = record.parentUuid === null ? null : asString(record.parentUuid);
  const row: Row = { uuid: asString(record.uuid), parent, kind: "aside", key: undefined, pieces: [] };
  const blocks = partsOf(asJson(record.message).content).filter(isSendable);

  if (record.type === "assistant") {
    if (record.isApiErrorMessage === true) return row;
    row.kind = "response";
    row.key = responseKey(entry);
    const parts = blocks.filter((block) => block.type !== "tool_result").map(repairCall);
    row.pieces.push({ kind: "response", at, id: row.key, parts, request });
  } else if (record.type === "user") {
    const results = blocks.filter((block) => block.type === "tool_result");
    const rest = blocks.filter(isPlain);
    const isSummary = record.isCompactSummary === true;
    if (isSummary) row.kind = "summary";
    else if (results.length > 0) row.kind = "result";
    else if (record.isMeta !== true) row.kind = "prompt";
    row.key = asString(results[0]?.tool_use_id);
    row.pieces = results.map((block): Piece => ({ kind: "result", at, part: repairResult(block) }));
    row.pieces.push(...userInput(rest, isSummary || isFromUser(record) || isExpansion(row, rest, previous), at));
  } else if (record.type === "attachment") {
    row.pieces = attachmentInput(record, at);
  } else if (record.type === "system" && record.subtype === "local_command") {
    row.pieces = userInput(partsOf(record.content), false, at);
  }
  return row;
}

function isFromUser({ isMeta, origin }: Json): boolean {
  return isMeta !== true && (asJson(origin).kind ?? "human") === "human";
}

/** The text that a slash command stands for. The engine knows it by its place, and keeps it as an instruction. */
function isExpansion(row: Row, blocks: Json[], previous: Row | undefined): boolean {
  const command = previous?.uuid === row.parent ? previous?.pieces.at(-1) : undefined;
  if (command?.kind !== "input" || blocks.length !== 1 || textOf(blocks).startsWith("<")) return false;
  return textOf(partsOf(command.message.content).slice(-1)).startsWith("<command-message>");
}

function attachmentInput(record: Json, at: number): Piece[] {
  const attachment = asJson(record.attachment);
  if (attachment.type === "queued_command") {
    const typed = (attachment.commandMode ?? "prompt") === "prompt" && isFromUser(attachment);
    return userInput(partsOf(attachment.prompt), typed, at);
  }
  // Only newer versions store the text that the model received.
  const rendered = objectsOf(record.rendered).flatMap(({ content }) => partsOf(content));
  return userInput(rendered, false, at);
}

function userInput(blocks: Json[], verbatim: boolean, at: number): Piece[] {
  const content = blocks.filter(isPlain).map((block) => {
    if (block.type !== "text") return block;
    const text = block.text as string;
    return verbatim && !/^\[Request interrupted by user[^\]]*\]$/.test(text)
      ? block
      : { ...block, text: injected(text) };
  });
  return content.length > 0 ? [{ kind: "input", at, message: { role: "user", content } }] : [];
}

function isSendable(block: Json): boolean {
  if (block.type === "text") return hasText(block.text);
  return block.type === "thinking" ? hasText(block.signature) : typeof block.type === "string";
}

function isPlain(block: Json): boolean {
  return isSendable(block) && block.type !== "tool_result" && block.type !== "tool_use";
}

function repairCall(block: Json): Json {
  if (block.type !== "tool_use") return block;
  return { ...block, name: asString(block.name) ?? "unknown", input: asJson(block.input) };
}

function repairResult(block: Json): Json {
  if (!Array.isArray(block.content)) return block;
  // A reference is valid only beside the tool's definition, which a transcript does not hold.
  const content = objectsOf(block.content)
    .filter(isSendable)
    .map((part) =>
      part.type === "tool_reference" ? { type: "text", text: `Tool loaded: ${asString(part.tool_name)}` } : part,
    );
  return { ...block, content };
}
