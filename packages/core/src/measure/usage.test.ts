import { describe, expect, it } from "vitest";
import { addUsage, contextSize, NO_USAGE, readUsage } from "./usage.ts";

const EXPECTED = { input: 600, cacheRead: 179_000, cacheWrite: 400, cacheWriteLong: 0, output: 90, reasoning: 30 };
const details = { cached_tokens: 179_000, cache_write_tokens: 400 };

describe("readUsage", () => {
  it.each(
    Object.entries({
      Anthropic: {
        input_tokens: 600,
        cache_read_input_tokens: 179_000,
        cache_creation_input_tokens: 400,
        output_tokens: 90,
        output_tokens_details: { thinking_tokens: 30 },
        iterations: null,
      },
      Chat: {
        prompt_tokens: 180_000,
        prompt_tokens_details: details,
        completion_tokens: 90,
        completion_tokens_details: { reasoning_tokens: 30 },
      },
      Responses: {
        input_tokens: 180_000,
        input_tokens_details: details,
        output_tokens: 90,
        output_tokens_details: { reasoning_tokens: 30 },
      },
      Codex: {
        input_tokens: 180_000,
        cached_input_tokens: 179_000,
        cache_write_input_tokens: 400,
        output_tokens: 90,
        reasoning_output_tokens: 30,
      },
      "an AI SDK provider": {
        inputTokens: { total: 180_000, noCache: 600, cacheRead: 179_000, cacheWrite: 400 },
        outputTokens: { total: 90, text: 60, reasoning: 30 },
      },
      "an AI SDK step": {
        inputTokens: 180_000,
        inputTokenDetails: { noCacheTokens: 600, cacheReadTokens: 179_000, cacheWriteTokens: 400 },
        outputTokens: 90,
        outputTokenDetails: { reasoningTokens: 30 },
      },
      "its own result": EXPECTED,
    }),
  )("counts cached tokens once for %s", (_, raw) => {
    expect(readUsage(raw)).toEqual(EXPECTED);
  });

  it("adds Anthropic's three input counts, and splits writes by lifetime, also behind the AI SDK", () => {
    const raw = {
      input_tokens: 3,
      cache_read_input_tokens: 185_000,
      cache_creation_input_tokens: 5000,
      cache_creation: { ephemeral_5m_input_tokens: 1000, ephemeral_1h_input_tokens: 4000 },
    };
    expect(contextSize(readUsage(raw) ?? NO_USAGE)).toBe(190_003);
    expect(readUsage({ inputTokens: 190_003, raw })?.cacheWriteLong).toBe(4000);
  });

  it("takes the context from the last message pass, and the total from all passes", () => {
    const usage =
      readUsage({
        input_tokens: 41_000,
        output_tokens: 300,
        iterations: [
          { type: "compaction", input_tokens: 180_000, output_tokens: 3000 },
          { type: "message", input_tokens: 20_000, output_tokens: 100 },
          { type: "message", input_tokens: 21_000, output_tokens: 200 },
        ],
      }) ?? NO_USAGE;
    expect(contextSize(usage)).toBe(21_000);
    expect(addUsage(NO_USAGE, usage)).toEqual({ ...NO_USAGE, input: 221_000, output: 3300 });
    expect(readUsage(JSON.parse(JSON.stringify(usage)))).toEqual(usage);
  });

  it.each([
    undefined,
    null,
    "7",
    {},
    { output_tokens: 5 },
    { input_tokens: -1 },
    { inputTokens: { total: Number.NaN } },
  ])("finds no usage in %j", (raw) => expect(readUsage(raw)).toBeUndefined());

  it("never gives a negative count", () => {
    expect(readUsage({ prompt_tokens: 5, prompt_tokens_details: { cached_tokens: 9 } })?.input).toBe(0);
  });
});
