import type { Json } from "../conversation/types.ts";
import type { Usage } from "./types.ts";

/** The start of a running total. */
export const NO_USAGE: Usage = Object.freeze({
  input: 0,
  cacheRead: 0,
  cacheWrite: 0,
  cacheWriteLong: 0,
  output: 0,
  reasoning: 0,
});

/**
 * Reads the `usage` of an Anthropic, OpenAI Chat, Responses or AI SDK reply, or a `Usage`.
 * Gives undefined where it holds no input count.
 */
export function readUsage(raw: unknown): Usage | undefined {
  const usage = fields(raw);
  if (isCount(usage.prompt_tokens)) return fromChat(usage);
  if (isCount(usage.input_tokens)) {
    const cacheIncluded = usage.input_tokens_details || isCount(usage.cached_input_tokens);
    return cacheIncluded ? fromResponses(usage) : fromAnthropic(usage);
  }
  if (isCount(usage.input)) {
    const passes = Array.isArray(usage.otherPasses) ? usage.otherPasses : [];
    return withPasses(counts(usage), passes.map(fields).map(counts));
  }
  return fromAiSdk(usage);
}

/** How large the request was: its whole input, cached or not, without the reply. */
export function contextSize(usage: Usage): number {
  return usage.input + usage.cacheRead + usage.cacheWrite;
}

/** The total of everything billed. A total is no context size, and has no single price: add up `costOf` instead. */
export function addUsage(a: Usage, b: Usage): Usage {
  const total = { ...NO_USAGE };
  for (const part of [a, b, ...(a.otherPasses ?? []), ...(b.otherPasses ?? [])]) {
    total.input += part.input;
    total.cacheRead += part.cacheRead;
    total.cacheWrite += part.cacheWrite;
    total.cacheWriteLong += part.cacheWriteLong;
    total.output += part.output;
    total.reasoning += part.reasoning;
  }
  return total;
}

function fields(value: unknown): Json {
  return typeof value === "object" && value !== null ? (value as Json) : {};
}

function isCount(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

function count(value: unknown): number {
  return isCount(value) ? value : 0;
}

function counts(parts: Partial<Record<keyof Usage, unknown>>): Usage {
  return {
    input: count(parts.input),
    cacheRead: count(parts.cacheRead),
    cacheWrite: count(parts.cacheWrite),
    cacheWriteLong: Math.min(count(parts.cacheWriteLong), count(parts.cacheWrite)),
    output: count(parts.output),
    reasoning: count(parts.reasoning),
  };
}

/** For providers whose input count includes the cached tokens. */
function fromTotal(total: unknown, parts: Partial<Record<keyof Usage, unknown>>): Usage {
  return counts({ ...parts, input: count(total) - count(parts.cacheRead) - count(parts.cacheWrite) });
}

function withPasses(usage: Usage, otherPasses: Usage[]): Usage {
  return otherPasses.length > 0 ? { ...usage, otherPasses } : usage;
}

function anthropicPass(usage: Json): Usage {
  return counts({
    input: usage.input_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
    cacheWriteLong: fields(usage.cache_creation).ephemeral_1h_input_tokens,
    output: usage.output_tokens,
    reasoning: fields(usage.output_tokens_details).thinking_tokens,
  });
}

/** The top-level figures add up the `message` passes, so only the last of those tells the context size. */
function fromAnthropic(usage: Json): Usage {
  const top = anthropicPass(usage);
  const passes = Array.isArray(usage.iterations) ? usage.iterations.map(fields) : [];
  const messages = passes.filter((pass) => pass.type === "message");
  const last = messages.at(-1);
  const others = passes.filter((pass) => pass !== last).map(anthropicPass);
  if (!last || (messages.length === 1 && contextSize(top) === contextSize(anthropicPass(last)))) {
    return withPasses(top, others);
  }
  return withPasses({ ...anthropicPass(last), reasoning: Math.min(top.reasoning, count(last.output_tokens)) }, others);
}

function fromChat(usage: Json): Usage {
  const details = fields(usage.prompt_tokens_details);
  return fromTotal(usage.prompt_tokens, {
    cacheRead: details.cached_tokens ?? usage.prompt_cache_hit_tokens,
    cacheWrite: details.cache_write_tokens ?? usage.cache_creation_input_tokens,
    output: usage.completion_tokens,
    reasoning: fields(usage.completion_tokens_details).reasoning_tokens,
  });
}

/** Codex records the same figures without the nesting. */
function fromResponses(usage: Json): Usage {
  const details = fields(usage.input_tokens_details);
  return fromTotal(usage.input_tokens, {
    cacheRead: details.cached_tokens ?? usage.cached_input_tokens,
    cacheWrite: details.cache_write_tokens ?? usage.cache_write_input_tokens,
    output: usage.output_tokens,
    reasoning: fields(usage.output_tokens_details).reasoning_tokens ?? usage.reasoning_output_tokens,
  });
}

function fromAiSdk(usage: Json): Usage | undefined {
  // The SDK's own figures add up Anthropic's passes and drop the cache lifetime.
  const raw = fields(usage.raw);
  if (isCount(raw.input_tokens) && (raw.iterations || raw.cache_creation)) return fromAnthropic(raw);
  if (isCount(usage.inputTokens)) {
    const details = fields(usage.inputTokenDetails);
    return fromTotal(usage.inputTokens, {
      cacheRead: details.cacheReadTokens ?? usage.cachedInputTokens,
      cacheWrite: details.cacheWriteTokens,
      output: usage.outputTokens,
      reasoning: fields(usage.outputTokenDetails).reasoningTokens ?? usage.reasoningTokens,
    });
  }
  const { total, cacheRead, cacheWrite } = fields(usage.inputTokens);
  const { total: output, reasoning } = fields(usage.outputTokens);
  return isCount(total) ? fromTotal(total, { cacheRead, cacheWrite, output, reasoning }) : undefined;
}
