import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveModel } from "../measure/models.ts";
import { claudeCodeCompactsAt, claudeCodeEnv } from "./claude-code.ts";
import { resolveConfig } from "./config.ts";
import { findLimits } from "./limits.ts";

const opus = resolveModel("claude-opus-5-6");
const pointOf = (input, options = {}, modelWindow = 1_000_000) =>
  claudeCodeCompactsAt({ modelWindow, env: claudeCodeEnv(resolveConfig(input), options) });

test.each([
  [1_000_000, "2000000", undefined, 967_000],
  [1_000_000, undefined, "60", 588_000],
  [1_000_000, "500k", undefined, 467_000],
  [1_000_000, "50000", undefined, 67_000],
  [1_000_000, "200000", "99", 167_000],
  [1_000_000, "200000", "0", 167_000],
  [1_000_000, "200000", "12.5", 22_500],
  [200_000, "", "101", 167_000],
  [200_000, "1000000", "60", 108_000],
])("a window of %i with %s and %s percent compacts at %i", (modelWindow, window, percent, point) => {
  const env = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: window, CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: percent };
  expect(claudeCodeCompactsAt({ modelWindow, env })).toBe(point);
});

test("a percentage and a window go through as they are while the model is unknown", () => {
  expect(claudeCodeEnv(resolveConfig({ preset: "paseo" }))).toEqual({
    CLAUDE_CODE_AUTO_COMPACT_WINDOW: "1000000",
    CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "60",
  });
});

test("a token limit holds on a large model, and the percentage on a small one", () => {
  expect(pointOf({ preset: "reasoning" })).toBe(200_000);
  expect(pointOf({ preset: "reasoning" }, {}, 200_000)).toBe(126_000);
});

test("for a known model Claude Code compacts at the engine's point, as far as it can go", () => {
  const compaction = fc.record({
    threshold_percent: fc.integer({ min: 1, max: 100 }),
    threshold_tokens: fc.oneof(fc.constant(0), fc.integer({ min: 1000, max: 2e6 })),
    window_tokens: fc.option(fc.integer({ min: 1000, max: 2e6 })),
  });
  const models = fc.constantFrom(opus, resolveModel("claude-haiku-4-5"));
  const property = fc.property(compaction, models, (compaction, model) => {
    const input = { preset: "arcana", compaction };
    const wanted = Math.min(findLimits(resolveConfig(input), model).compactAt, model.window - 33_000);
    expect(pointOf(input, { model }, model.window)).toBe(wanted);
  });
  fc.assert(property, { seed: 6 });
});

test("economy is a token count that rises with the price of a rewrite and leaves headroom", () => {
  const point = pointOf({}, { model: opus });
  expect(point).toBeGreaterThanOrEqual(80_000);
  expect(point).toBeLessThan(300_000);
  expect(pointOf({ compaction: { keep_tokens: 150_000 } }, { model: opus })).toBeGreaterThan(point + 126_000);
  expect(pointOf({}, { model: opus, lastCompactedTokens: 140_000 })).toBeGreaterThanOrEqual(215_000);
  expect(pointOf({}, { model: { ...opus, prices: undefined } })).toBe(850_000);
});

test("a point below what the last compaction left moves up, and auto: false removes it", () => {
  const input = { compaction: { threshold_tokens: 30_000 } };
  expect(pointOf(input, { model: opus, lastCompactedTokens: 35_000 })).toBeGreaterThan(40_000);
  expect(pointOf({ compaction: { auto: false } })).toBe(Infinity);
});

test("while the model is unknown, a smaller window or a token limit never makes the point later", () => {
  const at = (compaction) => pointOf({ preset: "arcana", compaction });
  expect([99_999, 100_000].map((window_tokens) => at({ window_tokens, threshold_percent: 60 }))).toEqual([
    47_999, 48_000,
  ]);
  const tokens = fc.oneof(fc.integer({ min: 1000, max: 200_000 }), fc.integer({ min: 1000, max: 2e6 }));
  const property = fc.property(fc.integer({ min: 1, max: 100 }), tokens, tokens, (threshold_percent, a, b) => {
    const point = at({ threshold_percent, window_tokens: a });
    expect(at({ threshold_percent, window_tokens: Math.min(a, b) })).toBeLessThanOrEqual(point);
    expect(at({ threshold_percent, window_tokens: a, threshold_tokens: b })).toBe(Math.min(point, b));
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});
