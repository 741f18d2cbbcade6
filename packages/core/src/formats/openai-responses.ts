import { asJson, asList, asNumber, asString, textOf } from "../conversation/json.ts";
import type { Conversation, Entry, Item, Json } from "../conversation/types.ts";
import { readPassages } from "../conversation/voice.ts";
import { isSystemRole, partsOf, resultOf, rewriteParts } from "./content.ts";
import type { Format } from "./format.ts";

/** Items that take effect from their position on, or that stand for history which only the provider can read. */
const STICKY = new Set<unknown>(["additional_tools", "configuration_update", "compaction", "compaction_trigger"]);
const CALLS = new Set<unknown>(["function_call", "custom_tool_call"]);
const RESULTS = new Set<unknown>(["function_call_output", "custom_tool_call_output"]);
const CACHE_SECONDS = new Map<unknown, number>([
  ["30m", 1800],
  ["12h", 43_200],
  ["24h", 86_400],
]);

function readPart(part: Json): Item {
  if (typeof part.text === "string") return { kind: "text", text: part.text };
  if (part.type === "input_image")
    return { kind: "media", type: "image", data: textOf(part.image_url ?? part.file_id) };
  if (part.type !== "input_file") return { kind: "opaque", value: part };
  return { kind: "media", type: "document", data: textOf(part.file_data ?? part.file_url ?? part.file_id) };
}

/** An item of a kind that has no view of its own: a built-in tool's call or output, or something newer. */
function readOther(item: Json): Entry {
  const type = textOf(item.type);
  const id = asString(item.call_id ?? item.approval_request_id);
  if (/_(output|response)$/.test(type)) {
    return { role: "user", items: [{ kind: "opaque", value: item, closes: id ?? asString(item.id) }] };
  }
  const opens = type === "mcp_approval_request" ? asString(item.id) : id;
  const role = type === "agent_message" ? "user" : "assistant";
  return { role, items: [{ kind: "opaque", value: item, opens }] };
}

function readEntry(item: Json): Entry {
  if (STICKY.has(item.type)) return { role: "system", items: [{ kind: "opaque", value: item, sticky: true }] };
  if (CALLS.has(item.type)) {
    const input = item.arguments ?? item.input;
    return { role: "assistant", items: [{ kind: "call", id: textOf(item.call_id), name: textOf(item.name), input }] };
  }
  if (RESULTS.has(item.type)) {
    return { role: "user", items: [resultOf(item.call_id, partsOf(item.output).map(readPart), false)] };
  }
  if (item.type === "reasoning") {
    const hiddenChars = asString(item.encrypted_content)?.length ?? 0;
    return { role: "assistant", items: [{ kind: "thinking", text: "", hiddenChars, bound: false }] };
  }
  if (item.type !== undefined && item.type !== "message") return readOther(item);
  const role = isSystemRole(item.role) ? "system" : item.role === "assistant" ? "assistant" : "user";
  return { role, items: partsOf(item.content).map(readPart) };
}

function checkItem({ entries, messages }: Conversation, index: number): string | undefined {
  const type = messages[index]?.type;
  if (type === "compaction_trigger" && index < messages.length - 1) return "a compaction trigger is not last";
  const stranded = type === "reasoning" && entries[index + 1]?.role !== "assistant";
  return stranded ? "a reasoning item lacks the item that followed it" : undefined;
}

/** OpenAI Responses. */
export const openaiResponses: Format = {
  readEntry,
  readEnvelope: (body, items) => ({
    system: asString(body.instructions) ?? "",
    tools: asList(body.tools),
    maxOutputTokens: asNumber(body.max_output_tokens),
    cacheSeconds: CACHE_SECONDS.get(asJson(body.prompt_cache_options).ttl ?? body.prompt_cache_retention),
    serverHeld:
      Boolean(body.previous_response_id ?? body.conversation) || items.some(({ type }) => type === "item_reference"),
  }),
  // Codex opens with its tools, its system prompt, and user messages that hold project rules and the environment.
  leads(entry) {
    if (entry.role !== "user") return entry.role === "system";
    const passages = readPassages(entry);
    return passages.length > 0 && passages.every(({ voice }) => voice === "instructions");
  },
  rewrite(item, changes) {
    if (RESULTS.has(item.type)) return { ...item, output: changes[0] ?? item.output };
    return rewriteParts(item, changes, (part, text) =>
      "text" in part ? { ...part, text } : { type: "input_text", text },
    );
  },
  userMessage: (text) => ({ type: "message", role: "user", content: [{ type: "input_text", text }] }),
  merge: () => undefined,
  systemFollowsUser: false,
  check: (conversation) =>
    conversation.messages.flatMap((_, index) => {
      const message = checkItem(conversation, index);
      return message ? [{ index, message }] : [];
    }),
};
