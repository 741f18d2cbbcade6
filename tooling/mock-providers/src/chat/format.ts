import { markOpenAiCache, openAiErrorBody } from "../openai.ts";
import { blocksOf, type Prompt } from "../prompt.ts";
import { demand, Rejection } from "../rejection.ts";
import type { MockOptions, MockUsage, Reply, Wire } from "../types.ts";
import type { Accepted, Answer, Incoming, WireFormat } from "../wire-format.ts";
import { answerCompletion } from "./answer.ts";

const ROLES = ["system", "developer", "user", "assistant", "tool"];
const PARAM = { param: "messages" };

/** OpenAI's Chat Completions, and the servers that imitate it. */
export const chat: WireFormat = {
  name: "openai-chat",
  charsPerToken: 4,
  read,
  overflow: (tokens: number, window: number): Rejection =>
    new Rejection(
      "window",
      `Input tokens exceed the configured limit of ${window} tokens. Your messages resulted in ${tokens} tokens. Please reduce the length of the messages.`,
      { ...PARAM, code: "context_length_exceeded" },
    ),
  errorBody: openAiErrorBody,
  errorEvents: (message: string): Wire[] => [openAiErrorBody(message, { status: 500 })],
};

function read({ body, options }: Incoming, prompt: Prompt): Accepted {
  const { messages, tools = [] } = body;
  demand(Array.isArray(messages) && messages.length > 0, "malformed", "'messages' must be a non-empty array.", PARAM);
  for (const tool of tools) prompt.addTool(tool);
  const open = new Set<string>();
  for (const [index, message] of messages.entries()) {
    const { role, content, tool_calls, tool_call_id } = message;
    const path = `messages[${index}]`;
    demand(ROLES.includes(role), "malformed", `Invalid value for '${path}.role': '${role}'.`, PARAM);
    const filled = (content !== undefined && content !== null) || tool_calls || message.refusal;
    demand(filled, "empty_content", `Invalid value for '${path}.content': expected a string, got null.`, PARAM);
    demand(tool_calls?.length !== 0, "empty_content", `Invalid '${path}.tool_calls': empty array.`, PARAM);
    prompt.add(role, { ...message, content: blocksOf(content) });
    if (role === "tool") {
      const text = `${path}: messages with role 'tool' must be a response to a preceding message with 'tool_calls'.`;
      demand(open.delete(tool_call_id), "orphan_result", text, PARAM);
      prompt.noteResult(tool_call_id, content);
      continue;
    }
    demandAnswered(open);
    if (role === "user") prompt.noteUserText(content);
    for (const call of tool_calls ?? []) {
      demand(!open.has(call.id), "tool_id", `Duplicate value for 'tool_call_id' in ${path}: ${call.id}.`, PARAM);
      open.add(call.id);
      prompt.noteCall(call.id, (call.function ?? call.custom).name);
    }
    if (tool_calls) checkVendorFields(message, messages[index - 1], path, options);
  }
  demandAnswered(open);
  return {
    cache: markOpenAiCache(prompt, body),
    answer: (reply: Reply, usage: MockUsage): Answer => answerCompletion(reply, usage, body, options),
  };
}

function demandAnswered(open: Set<string>): void {
  const message = `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. These did not have response messages: ${[...open].join(", ")}`;
  demand(open.size === 0, "unanswered_call", message, PARAM);
}

function checkVendorFields(message: Wire, previous: Wire | undefined, path: string, { chatVendor }: MockOptions): void {
  if (!chatVendor) return;
  const [name, value] = {
    deepseek: ["reasoning_content", message.reasoning_content],
    openrouter: ["reasoning_details", message.reasoning_details],
    gemini: ["thought_signature", message.tool_calls[0].extra_content?.google?.thought_signature],
  }[chatVendor];
  demand(value !== undefined, "vendor_field", `${path} is missing its ${name}.`, PARAM);
  const placed = chatVendor !== "gemini" || ["user", "tool"].includes(previous?.role);
  demand(
    placed,
    "call_placement",
    `${path}: a function call turn must follow a user or function response turn.`,
    PARAM,
  );
}
