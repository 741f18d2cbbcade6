import type { Prompt } from "./prompt.ts";
import type { CacheRules } from "./prompt-cache.ts";
import type { ErrorDetails } from "./rejection.ts";
import type { Wire } from "./types.ts";
import { modelVersion } from "./wire-format.ts";

const HOUR = 3_600_000;
const ERROR_CODES: Record<number, string> = { 401: "invalid_api_key", 429: "rate_limit_exceeded" };

/** The error body of both OpenAI formats. */
export function openAiErrorBody(message: string, { status = 400, code, param }: ErrorDetails): Wire {
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { error: { message, type, param: param ?? null, code: code ?? ERROR_CODES[status] ?? null } };
}

/** Marks where OpenAI caches a prompt: at every part before gpt-5.6, and from then on at the newest, for a price. */
export function markOpenAiCache(prompt: Prompt, body: Wire): CacheRules {
  const billsWrites = body.model.includes("gpt-") && modelVersion(body.model) >= 5.6;
  for (const part of billsWrites ? prompt.parts.slice(-1) : prompt.parts) {
    part.cacheMs = body.prompt_cache_options?.ttl === "12h" ? 12 * HOUR : HOUR / 2;
  }
  return { lookBack: Number.POSITIVE_INFINITY, billsWrites };
}
