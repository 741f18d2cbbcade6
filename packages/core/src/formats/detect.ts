import { asJson, asList, asString, textOf } from "../conversation/json.ts";
import type { FormatName, Json } from "../conversation/types.ts";

const PART_TYPES: readonly (readonly [RegExp, FormatName])[] = [
  [/^(tool_use|tool_result|thinking|redacted_thinking|server_tool_use|document|compaction)$/, "anthropic"],
  [/^(tool-|reasoning$)/, "ai-sdk"],
  [/^(input_(text|image|file)|output_text)$/, "openai-responses"],
  [/^(image_url|input_audio)$/, "openai-chat"],
];

function formatOfPart(part: Json): FormatName | undefined {
  if (part.type === "image") return part.source ? "anthropic" : "ai-sdk";
  if (part.type === "file") return part.file ? "openai-chat" : "ai-sdk";
  return PART_TYPES.find(([pattern]) => pattern.test(textOf(part.type)))?.[1];
}

function formatOfMessage(message: Json): FormatName | undefined {
  if (message.tool_calls || message.tool_call_id || message.function_call) return "openai-chat";
  if (message.type === "message" ? message.stop_reason === undefined : message.type) return "openai-responses";
  if (message.summary === true || message.providerOptions) return "ai-sdk";
  for (const part of asList(message.content)) {
    const format = formatOfPart(asJson(part));
    if (format) return format;
  }
  return undefined;
}

/** Tells the format from the first thing that only one format has. Plain text messages are valid in all of them. */
export function detectFormat(body: Json, messages: readonly Json[]): FormatName {
  if (body.input !== undefined) return "openai-responses";
  if (body.prompt !== undefined) return "ai-sdk";
  for (const message of messages) {
    const format = formatOfMessage(message);
    if (format) return format;
  }
  if (messages[0]?.role === "system" || messages[0]?.role === "developer") return "openai-chat";
  return body.system !== undefined || /claude/i.test(asString(body.model) ?? "") ? "anthropic" : "openai-chat";
}
