import type { LanguageModelV3 } from "@ai-sdk/provider";
import { type Summarizer, summarizerFrom } from "@tidemark/core";
import type { Environment } from "../home.ts";
import { findEndpoint } from "./endpoint.ts";

export interface ModelOptions {
  /** Where keys and URLs are read. Default: the process's environment. */
  env?: Environment | undefined;
}

/** A redirect would carry the key and the conversation to a host that the user did not name. */
const fetchWithoutRedirects: typeof fetch = (input, init) => fetch(input, { ...init, redirect: "manual" });

/**
 * The AI SDK model for a name such as `claude-haiku-5-5`, `gpt-5.5` or `ollama/qwen3:8b`. Only that provider's package
 * is loaded. An unclear name or a missing key is an error that says what to set.
 */
export async function openLanguageModel(
  name: string,
  { env = process.env }: ModelOptions = {},
): Promise<LanguageModelV3> {
  const { provider, modelId, baseUrl, apiKey, authToken } = findEndpoint(name, env);
  const settings = { baseURL: baseUrl, apiKey, fetch: fetchWithoutRedirects };
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ ...settings, authToken })(modelId);
  }
  if (provider === "openai") {
    const { createOpenAI } = await import("@ai-sdk/openai");
    return createOpenAI(settings).responses(modelId);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ ...settings, name: provider, includeUsage: true })(modelId);
}

/**
 * A summariser for a model's name. Nothing is loaded or checked until a summary is wanted, and a missing key then
 * becomes a note in that compaction's report.
 */
export function createSummarizer(name: string, options: ModelOptions = {}): Summarizer {
  const summarizer: Summarizer = async (request) => summarizerFrom(await openLanguageModel(name, options))(request);
  summarizer.model = name;
  return summarizer;
}
