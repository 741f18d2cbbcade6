import { asJson, asList, asNumber, asString, textOf } from "../conversation/json.ts";
import type { Entry, Item, Json } from "../conversation/types.ts";
import { mergeParts, partsOf, resultOf, rewriteParts } from "./content.ts";
import type { Format } from "./format.ts";

function readData(data: unknown): string | Uint8Array {
  if (typeof data === "string" || data instanceof Uint8Array) return data;
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (data instanceof URL) return data.href;
  const inner = asJson(data).data ?? asJson(data).url;
  return inner === undefined ? textOf(data) : readData(inner);
}

function readOutput(part: Json): Item {
  const output = asJson(part.output);
  const parts: Item[] =
    output.type === "content"
      ? partsOf(output.value).map(readPart)
      : [{ kind: "text", text: textOf(output.value ?? output.reason) }];
  return resultOf(part.toolCallId, parts, /^error-|^execution-denied$/.test(textOf(output.type)));
}

function readPart(part: Json): Item {
  const type = textOf(part.type);
  if (type === "text") return { kind: "text", text: asString(part.text) ?? "" };
  if (type === "tool-result") return readOutput(part);
  if (type === "tool-call") {
    if (part.providerExecuted) return { kind: "opaque", value: part, opens: asString(part.toolCallId) };
    return { kind: "call", id: textOf(part.toolCallId), name: textOf(part.toolName), input: part.input };
  }
  if (type === "reasoning") {
    const options = asJson(part.providerOptions);
    const claude = asJson(options.anthropic ?? options.bedrock);
    const signature = asString(claude.signature ?? claude.redactedData);
    const hiddenChars = (signature ?? asString(asJson(options.openai).reasoningEncryptedContent))?.length ?? 0;
    return { kind: "thinking", text: asString(part.text) ?? "", hiddenChars, bound: signature !== undefined };
  }
  if (/^(image|file|media)(-|$)/.test(type)) {
    const isImage = type.startsWith("image") || textOf(part.mediaType).startsWith("image");
    return {
      kind: "media",
      type: isImage ? "image" : "document",
      data: readData(part.image ?? part.data ?? part.url),
      mediaType: asString(part.mediaType),
    };
  }
  const approval = asString(part.approvalId);
  return { kind: "opaque", value: part, [type.endsWith("-response") ? "closes" : "opens"]: approval };
}

function readEntry(message: Json): Entry {
  const parts = partsOf(message.content);
  if (message.role !== "assistant") {
    const role = message.role === "system" ? "system" : "user";
    return { role, items: parts.map(readPart), summary: message.summary === true };
  }
  // A result inside a response comes from a tool that the provider ran, and goes back to it unchanged.
  const items = parts.map(
    (part): Item =>
      part.type === "tool-result" ? { kind: "opaque", value: part, closes: asString(part.toolCallId) } : readPart(part),
  );
  return { role: "assistant", items };
}

function replacePart(part: Json, text: string): Json {
  if (part.type !== "tool-result") return part.type === "text" ? { ...part, text } : { type: "text", text };
  const failed = textOf(asJson(part.output).type).startsWith("error-");
  return { ...part, output: { type: failed ? "error-text" : "text", value: text } };
}

/** The AI SDK's model messages, and the prompt that it hands to a language model. */
export const aiSdk: Format = {
  readEntry,
  readEnvelope(body, messages) {
    const marker = [body, ...messages.slice(-3)]
      .map((holder) => asJson(asJson(holder.providerOptions).anthropic).cacheControl)
      .findLast(Boolean);
    return {
      system: textOf(body.system ?? body.instructions),
      tools: Array.isArray(body.tools) ? asList(body.tools) : Object.entries(asJson(body.tools)),
      maxOutputTokens: asNumber(body.maxOutputTokens),
      cacheSeconds: asJson(marker).ttl === "1h" ? 3600 : undefined,
      serverHeld: asJson(asJson(body.providerOptions).openai).previousResponseId !== undefined,
    };
  },
  leads: ({ role }) => role === "system",
  rewrite: (message, changes) => rewriteParts(message, changes, replacePart),
  userMessage: (text, isDigest) => ({
    role: "user",
    content: [{ type: "text", text }],
    ...(isDigest ? { summary: true } : {}),
  }),
  merge(first, second) {
    if (first.role !== "user" || second.role !== "user") return undefined;
    // The joined message holds typed words too, so it is no longer a summary as a whole.
    const { summary: _, ...merged } = mergeParts(first, second);
    return merged;
  },
  systemFollowsUser: false,
  check: ({ entries }) =>
    entries.flatMap(({ items }, index) => (items.length === 0 ? [{ index, message: "the message is empty" }] : [])),
};
