import { asJson, asList, asNumber, asString, isJson, textOf } from "../conversation/json.ts";
import type { Conversation, Entry, Item, Json } from "../conversation/types.ts";
import { mergeParts, partsOf, resultOf, rewriteParts } from "./content.ts";
import type { Format, Problem } from "./format.ts";

const MAX_CACHE_MARKERS = 4;

function readBlock(block: Json): Item {
  switch (block.type) {
    case "text":
      return { kind: "text", text: asString(block.text) ?? "" };
    case "tool_use":
      return { kind: "call", id: textOf(block.id), name: textOf(block.name), input: block.input };
    case "tool_result": {
      const parts = partsOf(block.content);
      const result = resultOf(block.tool_use_id, parts.map(readBlock), block.is_error === true);
      if (parts.some(({ type }) => type === "tool_reference")) result.sticky = true;
      return result;
    }
    case "thinking":
    case "redacted_thinking": {
      const hiddenChars = asString(block.signature ?? block.data)?.length ?? 0;
      return { kind: "thinking", text: asString(block.thinking) ?? "", hiddenChars, bound: true };
    }
    case "image":
    case "document": {
      const source = asJson(block.source);
      if (source.type === "text") return { kind: "text", text: asString(source.data) ?? "", attached: true };
      const data = asString(source.data ?? source.url ?? source.file_id);
      return data === undefined
        ? { kind: "opaque", value: block }
        : { kind: "media", type: block.type, data, mediaType: asString(source.media_type) };
    }
    default: {
      const sticky = block.type === "compaction" || block.type === "tool_addition" || block.type === "tool_removal";
      return { kind: "opaque", value: block, sticky, opens: asString(block.id), closes: asString(block.tool_use_id) };
    }
  }
}

function readEntry(message: Json): Entry {
  const items = partsOf(message.content).map(readBlock);
  if (message.role !== "system") return { role: message.role === "assistant" ? "assistant" : "user", items };
  if (message.output_config) items.push({ kind: "opaque", value: message.output_config, sticky: true });
  return { role: "system", items };
}

function replaceBlock(block: Json, text: string): Json {
  if (block.type === "tool_result") return { ...block, content: text };
  return { type: "text", text, ...(block.cache_control ? { cache_control: block.cache_control } : {}) };
}

function markersIn(body: Json, messages: readonly Json[]): Json[] {
  const markers: Json[] = [];
  const look = (block: unknown): void => {
    if (isJson(block) && block.cache_control) markers.push(asJson(block.cache_control));
  };
  for (const block of [...asList(body.tools), ...asList(body.system)]) look(block);
  for (const { content } of messages) {
    if (!Array.isArray(content)) continue;
    for (const block of content) {
      if (Array.isArray(block?.content)) block.content.forEach(look);
      look(block);
    }
  }
  look(body);
  return markers;
}

function checkMessage({ entries, messages }: Conversation, index: number): string | undefined {
  const { role, items } = entries[index] as Entry;
  const blocks = partsOf(messages[index]?.content);
  const [before, after] = [entries[index - 1], entries[index + 1]];
  if (items.length === 0) return "the message is empty";
  if (blocks.some(({ type, text }) => type === "text" && !asString(text)?.trim())) return "a text block is empty";
  if (blocks.some((block, at) => block.cache_control && items[at]?.kind === "thinking")) {
    return "a thinking block has a cache marker";
  }
  if (blocks.some(({ type, signature }) => type === "thinking" && !signature)) return "a thinking block is unsigned";
  const unresolved = partsOf(messages[index - 1]?.content).some(
    ({ type, id }, _, all) => type === "server_tool_use" && !all.some((block) => block.tool_use_id === id),
  );
  if (role === "user" && unresolved && items.some(({ kind }) => kind !== "result")) {
    return "only tool results may follow a server tool call that has no result yet";
  }
  if (role !== "system") return undefined;
  const followsServerTool = before?.items.at(-1)?.kind === "opaque" && before.role === "assistant";
  if (before?.role !== "user" && !followsServerTool) return "a system message does not follow a user message";
  return after && after.role !== "assistant" ? "a system message is not followed by a response" : undefined;
}

function checkReferences({ messages, tools }: Conversation): Problem[] {
  const defined = new Set(tools.map((tool) => asJson(tool).name));
  return messages.flatMap(({ content }, index) =>
    partsOf(content)
      .flatMap((block) => asList(block.content).map(asJson))
      .filter(({ type, tool_name }) => type === "tool_reference" && !defined.has(tool_name))
      .map(({ tool_name }) => ({ index, message: `the tool ${textOf(tool_name)} is not defined`, tolerable: true })),
  );
}

/** Anthropic Messages. */
export const anthropic: Format = {
  readEntry,
  readEnvelope(body, messages) {
    // The marker that caches the history is the last one, and sits on one of the newest messages.
    const marker = markersIn({ ...body, tools: [] }, messages.slice(-3)).at(-1);
    return {
      system: partsOf(body.system)
        .map(({ text }) => asString(text) ?? "")
        .join("\n"),
      tools: asList(body.tools),
      maxOutputTokens: asNumber(body.max_tokens),
      cacheSeconds: marker && (marker.ttl === "1h" ? 3600 : 300),
      serverHeld: asJson(body.thread).type === "continue",
    };
  },
  leads: () => false,
  rewrite(message, changes) {
    const rewritten = rewriteParts(message, changes, replaceBlock);
    return rewritten ?? (message.output_config ? { ...message, content: [] } : undefined);
  },
  userMessage: (text) => ({ role: "user", content: text }),
  merge: (first, second) => (first.role === second.role ? mergeParts(first, second) : undefined),
  markers: {
    spare(body, messages) {
      // Longer lifetimes come first, so the first marker in the history is the one that may stand before the others.
      const [first] = markersIn({ cache_control: body.cache_control }, messages);
      return first && markersIn(body, messages).length < MAX_CACHE_MARKERS ? first : undefined;
    },
    mark(message, marker) {
      const blocks = partsOf(message.content);
      return { ...message, content: blocks.with(-1, { ...blocks.at(-1), cache_control: marker }) };
    },
  },
  systemFollowsUser: true,
  check(conversation, body) {
    // A bare list or a saved transcript has no tool definitions to refer to.
    const problems = conversation.tools.length > 0 ? checkReferences(conversation) : [];
    for (const index of conversation.entries.keys()) {
      const message = checkMessage(conversation, index);
      if (message) problems.push({ index, message });
    }
    const index = conversation.entries.length - 1;
    const lifetimes = markersIn(body, conversation.messages).map(({ ttl }) => ttl === "1h");
    if (lifetimes.length > MAX_CACHE_MARKERS) problems.push({ index, message: "there are more than 4 cache markers" });
    if (lifetimes.some((long, at) => long && lifetimes[at - 1] === false)) {
      problems.push({ index, message: "a one-hour cache marker comes after a five-minute one" });
    }
    return problems;
  },
};
