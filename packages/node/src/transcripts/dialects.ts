import type { Json } from "@tidemark/core";
import type { Dialect } from "./thread.ts";
import { hasText } from "./values.ts";

export const anthropic: Dialect = {
  format: "anthropic",
  callKey: "id",
  resultKey: "tool_use_id",
  isCall: (part: Json): boolean => part.type === "tool_use",
  isThinking: (part: Json): boolean => part.type === "thinking" || part.type === "redacted_thinking",
  errorResult: (call: Json, text: string): Json => ({
    type: "tool_result",
    tool_use_id: call.id,
    content: text,
    is_error: true,
  }),
  userMessage: (text: string): Json => ({ role: "user", content: [{ type: "text", text }] }),
  responseMessages: (content: Json[]): Json[] => [{ role: "assistant", content }],
  resultMessages: (content: Json[]): Json[] => [{ role: "user", content }],
  joinsUserMessages: true,
};

export const responses: Dialect = {
  format: "openai-responses",
  callKey: "call_id",
  resultKey: "call_id",
  // Calls that the provider runs itself, such as web searches, have no `call_id` and no output.
  isCall: ({ type, call_id }: Json): boolean =>
    type === "function_call" ||
    type === "custom_tool_call" ||
    (hasText(call_id) && hasText(type) && type.endsWith("_call")),
  isThinking: (part: Json): boolean => part.type === "reasoning",
  errorResult: ({ type, call_id }: Json, output: string): Json =>
    type === "tool_search_call"
      ? { type: "tool_search_output", call_id, status: "completed", execution: "client", tools: [] }
      : { type: type === "custom_tool_call" ? "custom_tool_call_output" : "function_call_output", call_id, output },
  userMessage: (text: string): Json => ({ type: "message", role: "user", content: [{ type: "input_text", text }] }),
  responseMessages: (items: Json[]): Json[] => items,
  resultMessages: (items: Json[]): Json[] => items,
  joinsUserMessages: false,
};

/** A response's parts are its text, if it has any, and its tool calls. */
export const chat: Dialect = {
  format: "openai-chat",
  callKey: "id",
  resultKey: "tool_call_id",
  isCall: (part: Json): boolean => part.type === "function",
  isThinking: (): boolean => false,
  errorResult: (call: Json, content: string): Json => ({ role: "tool", tool_call_id: call.id, content }),
  userMessage: (content: string): Json => ({ role: "user", content }),
  responseMessages: (parts: Json[]): Json[] => {
    const calls = parts.filter(chat.isCall);
    return [{ role: "assistant", content: parts[0]?.text ?? null, ...(calls.length > 0 && { tool_calls: calls }) }];
  },
  resultMessages: (messages: Json[]): Json[] => messages,
  joinsUserMessages: false,
};

export const aiSdk: Dialect = {
  format: "ai-sdk",
  callKey: "toolCallId",
  resultKey: "toolCallId",
  isCall: (part: Json): boolean => part.type === "tool-call",
  isThinking: (part: Json): boolean => part.type === "reasoning",
  errorResult: (call: Json, text: string): Json => aiSdkResult(call, text, { isError: true, images: [] }),
  userMessage: anthropic.userMessage,
  responseMessages: anthropic.responseMessages,
  resultMessages: (content: Json[]): Json[] => [{ role: "tool", content }],
  joinsUserMessages: false,
};

interface ResultDetails {
  isError: boolean;
  images: { data: string; mediaType: string }[];
}

/** The AI SDK's result part for a call. */
export function aiSdkResult({ toolCallId, toolName }: Json, text: string, { isError, images }: ResultDetails): Json {
  const media = images.map((image) => ({ type: "image-data", ...image }));
  const output =
    media.length > 0
      ? { type: "content", value: text ? [{ type: "text", text }, ...media] : media }
      : { type: isError ? "error-text" : "text", value: text };
  return { type: "tool-result", toolCallId, toolName, output };
}
