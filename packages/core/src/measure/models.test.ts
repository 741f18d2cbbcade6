import { describe, expect, it } from "vitest";
import { listModels, resolveModel } from "./models.ts";

describe("resolveModel", () => {
  it.each([
    ["claude-sonnet-4.6", "claude-sonnet-4-6"],
    [" Claude-Opus-4-5-20251101 ", "claude-opus-4-5"],
    ["claude-sonnet-4-20250514", "claude-sonnet-4"],
    ["claude-sonnet-4-0", "claude-sonnet-4"],
    ["claude-3-7-sonnet-latest", "claude-3-7-sonnet"],
    ["us.anthropic.claude-haiku-4-5-20251001-v1:0", "claude-haiku-4-5"],
    ["global.anthropic.claude-opus-4-6-v1", "claude-opus-4-6"],
    ["global.anthropic.claude-opus-4-6-v1[1m]", "claude-opus-4-6[1m]"],
    ["arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4-5"],
    ["openai.gpt-oss-120b-1:0", "gpt-oss-120b"],
    ["claude-opus-4-5@20251101", "claude-opus-4-5"],
    ["claude-3-5-sonnet-v2@20241022", "claude-3-5-sonnet"],
    ["openrouter/anthropic/claude-opus-5.6:nitro", "claude-opus-5-6"],
    ["anthropic/claude-4.5-sonnet-20250929", "claude-sonnet-4-5"],
    ["anthropic:claude-fable-5-2[1M]", "claude-fable-5-2"],
    ["gpt-4o-2024-08-06", "gpt-4o"],
    ["openai/gpt-5.6-sol", "gpt-5.6-sol"],
    ["google/gemini-3-pro-preview", "gemini-3-pro-preview"],
    ["models/gemini-2.5-pro", "gemini-2.5-pro"],
  ])("reads %s as %s", (spelling, id) => {
    expect(resolveModel(spelling)).toMatchObject({ id, source: "table", note: undefined });
  });

  it.each([
    ["claude-sonnet-4-5", 200_000, 1_000_000, "claude-legacy"],
    ["claude-sonnet-4-6", 200_000, 1_000_000, "claude-legacy"],
    ["claude-opus-4-6", 200_000, 1_000_000, "claude-legacy"],
    ["claude-opus-4-5", 200_000, 200_000, "claude-legacy"],
    ["claude-haiku-4-5", 200_000, 200_000, "claude-legacy"],
    ["claude-opus-4-7", 1_000_000, 1_000_000, "claude"],
    ["claude-sonnet-5", 1_000_000, 1_000_000, "claude"],
    ["claude-fable-5", 1_000_000, 1_000_000, "claude"],
  ])("gives %s a window of %i, or %i with [1m]", (id, window, long, family) => {
    const model = resolveModel(id);
    expect(model).toMatchObject({ window, family });
    expect(model.longWindow ?? model.window).toBe(long);
    expect(resolveModel(`${id}[1m]`).window).toBe(long);
  });

  it("keeps the hard limit apart from the price step", () => {
    expect(resolveModel("gpt-5.5")).toMatchObject({
      window: 1_050_000,
      inputLimit: 922_000,
      priceSteps: [{ aboveTokens: 272_000, input: 10 }],
    });
    expect(resolveModel("gpt-5.2")).toMatchObject({ window: 400_000, inputLimit: 272_000, priceSteps: [] });
  });

  it("is cautious about an unknown model, and names the key to set", () => {
    const model = resolveModel("acme-9");
    expect(model).toMatchObject({ window: 128_000, source: "default", prices: undefined, family: "other" });
    expect(model.note).toContain("128,000 tokens is assumed. Set models.acme-9.window_tokens");
    expect(resolveModel("claude-opus-9")).toMatchObject({ window: 200_000, family: "claude", source: "default" });
    expect(resolveModel("claude-opus-9[1m]").window).toBe(1_000_000);
  });

  it("takes the key that its note names, also where no model is named", () => {
    expect(resolveModel(undefined).note).toContain("models.unknown.window_tokens");
    expect(resolveModel("", { unknown: { window_tokens: 9000 } })).toMatchObject({ window: 9000, note: undefined });
  });

  it.each(["qwen3-coder:30b", "gpt-oss:20b", "ollama/qwen3-coder", "constructor", "__proto__"])(
    "does not take %s for a hosted model",
    (id) => {
      expect(resolveModel(id, {}).source).toBe("default");
    },
  );

  it("lets a local model's setting win over the table", () => {
    const model = resolveModel("local/gpt-5.5", { "gpt-5.5": { window_tokens: 32_768 } });
    expect(model).toMatchObject({ window: 32_768, source: "config", inputLimit: undefined, maxOutput: 8192 });
  });

  it("prefers the override spelt like the id, and keeps one provider's override to that provider", () => {
    const overrides = { "local/gpt-4.1": { window_tokens: 8000 }, "claude-opus-4-6[1m]": { window_tokens: 500_000 } };
    expect(resolveModel("local/gpt-4.1", { "gpt-4.1": { window_tokens: 1 }, ...overrides }).window).toBe(8000);
    expect(resolveModel("gpt-4.1", overrides).source).toBe("table");
    expect(resolveModel("claude-opus-4-6", overrides).window).toBe(200_000);
  });

  it("keeps the provider's input limit under a window that is set to its real size", () => {
    expect(resolveModel("gpt-5.2", { "gpt-5.2": { window_tokens: 400_000 } }).inputLimit).toBe(272_000);
  });

  it("scales the cache prices that an override leaves out", () => {
    const model = resolveModel("claude-opus-5", { "claude-opus-5": { prices: { input: 10 } } });
    expect(model.prices).toEqual({ input: 10, output: 25, cacheRead: 1, cacheWrite: 12.5, cacheWriteLong: 20 });
    expect(model.source).toBe("table");
  });
});

describe("listModels", () => {
  it("lists models that resolve to themselves and leave room for input", () => {
    const models = listModels();
    expect(models.length).toBeGreaterThan(100);
    for (const model of models) {
      expect(resolveModel(model.id)).toEqual(model);
      expect(model.maxOutput).toBeLessThan(model.window * 0.7);
    }
  });

  it("adds configured models once", () => {
    const models = listModels({ mine: { window_tokens: 4096 }, "claude-opus-5.6": { window_tokens: 300_000 } });
    expect(models).toHaveLength(listModels().length + 1);
    expect(models.filter(({ source }) => source === "config").map(({ id }) => id)).toEqual(["claude-opus-5-6", "mine"]);
  });
});
