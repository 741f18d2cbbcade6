import {
  type JSONSchema7,
  jsonSchema,
  type LanguageModel,
  type LanguageModelUsage,
  type ModelMessage,
  streamText,
} from "ai";
import type { Entry } from "./entries.ts";
import type { Preamble } from "./preamble.ts";

/** A request as the engine reads it and the AI SDK sends it. */
export type AgentRequest = Preamble & {
  messages: ModelMessage[];
  maxOutputTokens: number | undefined;
};

export interface Reply {
  content: Extract<Entry, { type: "response" }>["content"];
  usage: LanguageModelUsage;
  finishReason: string;
}

export interface RespondOptions {
  model: LanguageModel;
  /** Lets OpenAI route a conversation's requests to the machine that caches it. */
  cacheKey: string;
  signal: AbortSignal;
  onDelta(kind: "text" | "reasoning" | "call", text: string): void;
}

const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

/**
 * Marks where Anthropic should cache: the end of this request, and the end of the one before, because it looks back
 * only 20 blocks from a marker and one step can have more.
 */
function markForCache(messages: ModelMessage[]): ModelMessage[] {
  const previousEnd = messages.findLastIndex(({ role }) => role === "assistant") - 1;
  return messages.map((message, index) =>
    index === previousEnd || index === messages.length - 1 ? { ...message, providerOptions: CACHED } : message,
  );
}

/** Streams one response. It runs no tools and makes no second attempt, and a reply that was cut off is thrown. */
export async function respond(request: AgentRequest, options: RespondOptions): Promise<Reply> {
  const { model, cacheKey, signal, onDelta } = options;
  const stream = streamText({
    model,
    system: { role: "system", content: request.system, providerOptions: CACHED },
    messages: markForCache(request.messages),
    tools: Object.fromEntries(
      request.tools.map(({ name, description, inputSchema }) => [
        name,
        { description, inputSchema: jsonSchema(inputSchema as JSONSchema7), strict: false },
      ]),
    ),
    maxOutputTokens: request.maxOutputTokens,
    // With nothing stored at OpenAI, the request holds the whole history, and the engine can rewrite it.
    providerOptions: { openai: { store: false, promptCacheKey: cacheKey } },
    maxRetries: 0,
    abortSignal: signal,
    onError: () => undefined,
  });
  for await (const part of stream.fullStream) {
    if (part.type === "error") throw part.error;
    if (part.type === "text-delta") onDelta("text", part.text);
    if (part.type === "reasoning-delta") onDelta("reasoning", part.text);
    if (part.type === "tool-input-start") onDelta("call", part.toolName);
  }
  signal.throwIfAborted();
  const [step] = await stream.steps;
  if (!step || (step.finishReason === "other" && !step.rawFinishReason)) throw new Error("The reply was cut off.");
  const parts = step.response.messages.find((message) => message.role === "assistant")?.content ?? [];
  const content = (parts as Reply["content"]).filter((part) => part.type !== "text" || part.text.trim() !== "");
  // Providers refuse a history with a response that holds only thinking.
  const saysSomething = content.some(({ type }) => type !== "reasoning");
  return { content: saysSomething ? content : [], usage: step.usage, finishReason: step.finishReason };
}
