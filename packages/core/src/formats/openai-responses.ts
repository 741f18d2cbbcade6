import { asJson, asList, asNumber, asString, textOf } from "../conversation/json.ts";
import type { Conversation, Entry, Item, Json } from "../conversation/types.ts";
import { readPassages } from "../conversation/voice.ts";
import { isSystemRole, partsOf, resultOf, rewriteParts } from "./content.ts";
import type { Format } from "./format.ts";

/** Items that take effect from their position on, or that stand for history which only the provider can read. */
const STICKY = new Set<unknown>(["additional_tools", "configuration_update", "compaction", "compaction_trigger"]);
const CALLS = new Set<unknown>([
  "function_call",
  "custom_tool_call",
  "shell_call",
  "local_shell_call",
  "apply_patch_call",
]);
const RESULTS = new Set<unknown>([...CALLS].map((type) => `${type}_output`));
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

function readResult(item: Json): Item {
  const [id, parts] = [item.call_id ?? item.id, partsOf(item.output)];
  if (item.type !== "shell_call_output") return resultOf(id, parts.map(readPart), item.status === "failed");
  const streams = parts.flatMap(({ stdout, stderr }) => [stdout, stderr]).filter(Boolean);
  const failed = parts.some(({ outcome }) => asJson(outcome).exit_code !== 0);
  return resultOf(
    id,
    streams.map((text) => ({ kind: "text", text: textOf(text) })),
    failed,
  );
}

/** A screenshot or a generated image is measured as an image, and not as its base64. */
function splitImage(item: Json): [rest: Json, images: Item[]] {
  const key = item.type === "image_generation_call" ? "result" : "output";
  const data = asString(key === "result" ? item.result : asJson(item.output).image_url);
  return data ? [{ ...item, [key]: null }, [{ kind: "media", type: "image", data, required: true }]] : [item, []];
}

/** An item of a kind that has no view of its own: a built-in tool's call or output, or something newer. */
function readOther(item: Json): Entry {
  const type = textOf(item.type);
  const id = asString(item.call_id ?? item.approval_request_id);
  const [value, images] = splitImage(item);
  if (/_(output|response)$/.test(type)) {
    return { role: "user", items: [{ kind: "opaque", value, closes: id ?? asString(item.id) }, ...images] };
  }
  const opens = type === "mcp_approval_request" ? asString(item.id) : id;
  const role = type === "agent_message" ? "user" : "assistant";
  return { role, items: [{ kind: "opaque", value, opens }, ...images] };
}

function readEntry(item: Json): Entry {
  if (STICKY.has(item.type)) return { role: "system", items: [{ kind: "opaque", value: item, sticky: true }] };
  if (CALLS.has(item.type)) {
    const name = textOf(item.name ?? textOf(item.type).replace(/_call$/, ""));
    const input = item.arguments ?? item.input ?? item.action ?? item.operation;
    return { role: "assistant", items: [{ kind: "call", id: textOf(item.call_id), name, input }] };
  }
  if (RESULTS.has(item.type)) return { role: "user", items: [readResult(item)] };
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
    if (item.type === "shell_call_output" && changes[0]) {
      return { ...item, output: [{ ...partsOf(item.output).at(-1), stdout: changes[0], stderr: "" }] };
    }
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
