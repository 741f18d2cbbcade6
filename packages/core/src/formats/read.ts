import { isDeeplyFrozen } from "../conversation/frozen.ts";
import { asJson, asList, asString, isJson } from "../conversation/json.ts";
import { checkDepth } from "../conversation/limits.ts";
import {
  type Conversation,
  type Entry,
  FORMATS,
  type FormatName,
  type Item,
  type Json,
} from "../conversation/types.ts";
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

export function readMessages(request: unknown): Json[] {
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

/** Whether an item sticks depends on its neighbours, so it is set on a copy: other histories may share the entry. */
function stick(entries: Entry[], index: number, item: Item, sticky: boolean): void {
  const entry = entries[index] as Entry;
  entries[index] = { ...entry, items: entry.items.map((other) => (other === item ? { ...item, sticky } : other)) };
}

/**
 * A result that must stay keeps its call, which is in the response before it. One that only repeats an earlier one
 * need not stay, or loading the same tool again and again would fill the window.
 */
function stickCalls(entries: Entry[]): void {
  const inForce = new Set<string>();
  for (let index = 0; index < entries.length; index += 1) {
    for (const item of (entries[index] as Entry).items) {
      if (!item.sticky) continue;
      if (item.kind === "opaque") inForce.clear();
      if (item.kind !== "result") continue;
      if (inForce.has(item.text)) {
        stick(entries, index, item, false);
        continue;
      }
      inForce.add(item.text);
      for (let at = index - 1; at >= 0; at -= 1) {
        const call = entries[at]?.items.find((other) => other.kind === "call" && other.id === item.id);
        if (call) stick(entries, at, call, true);
        if (call || entries[at]?.role === "system") break;
      }
    }
  }
}

/** Where system messages cannot lead, those before the first response are the fixed instructions. */
function stickPreamble(entries: Entry[]): void {
  for (const [index, { role, items }] of entries.entries()) {
    if (role === "assistant") return;
    if (role === "system") for (const item of items) stick(entries, index, item, true);
  }
}

const frozenEntries = new WeakMap<Json, { format: Format; entry: Entry }>();

/** A message that can no longer change is read once, however many requests hold it. */
function readEntry(message: Json, format: Format): Entry {
  const known = frozenEntries.get(message);
  if (known?.format === format) return known.entry;
  checkDepth(message, "The request", 2);
  const entry = format.readEntry(message);
  if (isDeeplyFrozen(message)) {
    entry.memo = {};
    frozenEntries.set(message, { format, entry });
  }
  return entry;
}

/** Gives the view of a request. Nothing is copied, and the request is never changed. */
export function readConversation(request: Request, formatName?: FormatName): Conversation {
  const messages = readMessages(request);
  const body = asJson(request);
  // The AI SDK's options hold live objects, such as a model and schemas, so only what is measured as JSON is walked.
  for (const part of [body.system, asList(body.tools)]) checkDepth(part, "The request");
  const name = formatName ?? detectFormat(body, messages);
  if (!FORMATS.includes(name)) {
    const message = `format must be one of ${FORMATS.join(", ")}, not ${JSON.stringify(name)}.`;
    throw new TidemarkError("invalid_input", message, { field: "format" });
  }
  const format = FORMAT[name];
  const entries = messages.map((message) => readEntry(message, format));
  stickCalls(entries);
  if (format.systemFollowsUser) stickPreamble(entries);
  const lead = entries.findIndex((entry) => !format.leads(entry));
  return {
    format: name,
    model: asString(body.model) ?? asString(asJson(body.model).modelId),
    messages,
    entries,
    lead: lead < 0 ? entries.length : lead,
    spareMarker: format.markers?.spare(body, messages),
    ...format.readEnvelope(body, messages),
  };
}

/** The same request with other messages: a body stays a body and a list stays a list. */
export function withMessages<R extends Request>(request: R, messages: readonly Json[]): R {
  return (Array.isArray(request) ? messages : { ...request, [listKey(asJson(request))]: messages }) as R;
}
