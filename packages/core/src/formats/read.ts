import { asJson, asList, asString, isJson } from "../conversation/json.ts";
import { checkDepth } from "../conversation/limits.ts";
import type { Conversation, Entry, FormatName, Json } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { aiSdk } from "./ai-sdk.ts";
import { anthropic } from "./anthropic.ts";
import { detectFormat } from "./detect.ts";
import type { Format } from "./format.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";

export const FORMAT: Record<FormatName, Format> = {
  anthropic,
  "openai-chat": openaiChat,
  "openai-responses": openaiResponses,
  "ai-sdk": aiSdk,
};

/** A request body in any of the formats, or its bare list of messages. */
export type Request = object;

const ROLES = new Set<unknown>(["user", "assistant", "system", "developer", "tool", "function"]);

function listKey(body: Json): string {
  return ["messages", "input", "prompt"].find((key) => body[key] !== undefined) ?? "messages";
}

function readMessages(request: unknown): Json[] {
  const key = listKey(asJson(request));
  const list = Array.isArray(request) ? request : asJson(request)[key];
  if (typeof list === "string" && key !== "messages") return [{ role: "user", content: list }];
  if (!Array.isArray(list)) {
    const message = "Expected a list of messages, or a request body with one under `messages` or `input`.";
    throw new TidemarkError("invalid_input", message, { field: key });
  }
  const index = list.findIndex((message) => !isJson(message) || !(ROLES.has(message.role) || asString(message.type)));
  if (index < 0) return list;
  const field = `${key}[${index}]`;
  const message = `${field} is not a message: it needs a role (user, assistant, system or tool) and content.`;
  throw new TidemarkError("invalid_input", message, { field });
}

/**
 * A result that must stay keeps its call, which is in the response before it. One that only repeats an earlier one
 * need not stay, or loading the same tool again and again would fill the window.
 */
function stickCalls(entries: readonly Entry[]): void {
  const inForce = new Set<string>();
  for (const [index, { items }] of entries.entries()) {
    for (const item of items) {
      if (item.kind === "opaque" && item.sticky) inForce.clear();
      if (item.kind !== "result" || !item.sticky) continue;
      item.sticky = !inForce.has(item.text);
      if (!item.sticky) continue;
      inForce.add(item.text);
      for (let at = index - 1; at >= 0; at -= 1) {
        const call = entries[at]?.items.find((other) => other.kind === "call" && other.id === item.id);
        if (call) call.sticky = true;
        if (call || entries[at]?.role === "system") break;
      }
    }
  }
}

/** Where system messages cannot lead, those before the first response are the fixed instructions. */
function stickPreamble(entries: readonly Entry[]): void {
  for (const { role, items } of entries) {
    if (role === "assistant") return;
    if (role === "system") for (const item of items) item.sticky = true;
  }
}

/** Gives the view of a request. Nothing is copied, and the request is never changed. */
export function readConversation(request: Request, formatName?: FormatName): Conversation {
  const messages = readMessages(request);
  const body = asJson(request);
  // The AI SDK's options hold live objects, such as a model and schemas, so only what is measured as JSON is walked.
  for (const part of [messages, body.system, asList(body.tools)]) checkDepth(part, "The request");
  const name = formatName ?? detectFormat(body, messages);
  const format = FORMAT[name];
  const entries = messages.map(format.readEntry);
  stickCalls(entries);
  if (format.systemFollowsUser) stickPreamble(entries);
  const lead = entries.findIndex((entry) => !format.leads(entry));
  return {
    format: name,
    model: asString(body.model) ?? asString(asJson(body.model).modelId),
    messages,
    entries,
    lead: lead < 0 ? entries.length : lead,
    ...format.readEnvelope(body, messages),
  };
}

/** The same request with other messages: a body stays a body and a list stays a list. */
export function withMessages<R extends Request>(request: R, messages: readonly Json[]): R {
  return (Array.isArray(request) ? messages : { ...request, [listKey(asJson(request))]: messages }) as R;
}
