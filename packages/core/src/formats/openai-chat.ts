import { asJson, asList, asNumber, asString, textOf } from "../conversation/json.ts";
import type { Entry, Item, Json } from "../conversation/types.ts";
import { isSystemRole, mergeParts, partsOf, resultOf, rewriteParts } from "./content.ts";
import type { Format } from "./format.ts";

function readPart(part: Json): Item {
  if (part.type === "text") return { kind: "text", text: asString(part.text) ?? "" };
  if (part.type === "image_url") return { kind: "media", type: "image", data: textOf(asJson(part.image_url).url) };
  if (part.type === "input_audio") return { kind: "media", type: "audio", data: textOf(asJson(part.input_audio).data) };
  if (part.type !== "file") return { kind: "opaque", value: part };
  const file = asJson(part.file);
  return { kind: "media", type: "document", data: textOf(file.file_data ?? file.file_id) };
}

function readCall(call: Json): Item {
  const tool = asJson(call.function ?? call.custom);
  return { kind: "call", id: textOf(call.id), name: textOf(tool.name), input: tool.arguments ?? tool.input };
}

function readEntry(message: Json): Entry {
  const items = partsOf(message.content).map(readPart);
  if (message.role === "tool") return { role: "user", items: [resultOf(message.tool_call_id, items, false)] };
  // The older form of tool calling pairs by the function's name.
  if (message.role === "function") return { role: "user", items: [resultOf(message.name, items, false)] };
  if (message.role !== "assistant") return { role: isSystemRole(message.role) ? "system" : "user", items };
  for (const call of asList(message.tool_calls)) items.push(readCall(asJson(call)));
  if (message.function_call)
    items.push(readCall({ id: asJson(message.function_call).name, function: message.function_call }));
  const reasoning = asString(message.reasoning_content);
  if (reasoning) items.push({ kind: "thinking", text: reasoning, hiddenChars: 0, bound: false });
  return { role: "assistant", items };
}

/** OpenAI Chat Completions, and the servers that copy it. */
export const openaiChat: Format = {
  readEntry,
  readEnvelope: (body) => ({
    system: "",
    tools: asList(body.tools),
    maxOutputTokens: asNumber(body.max_completion_tokens ?? body.max_tokens),
    cacheSeconds: undefined,
    serverHeld: false,
  }),
  leads: ({ role }) => role === "system",
  rewrite(message, changes) {
    if (message.role === "tool" || message.role === "function")
      return { ...message, content: changes[0] ?? message.content };
    return rewriteParts(message, changes, (_, text) => ({ type: "text", text }));
  },
  userMessage: (text) => ({ role: "user", content: text }),
  merge: (first, second) => (first.role === "user" && second.role === "user" ? mergeParts(first, second) : undefined),
  systemFollowsUser: false,
  check: ({ entries, messages }) =>
    entries.flatMap(({ items }, index) =>
      items.length === 0 && !messages[index]?.refusal ? [{ index, message: "the message is empty" }] : [],
    ),
};
