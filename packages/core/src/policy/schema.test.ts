import { expect, test } from "vitest";
import { createSession, PRESET_NAMES, PRESETS, parseConfig, resolveConfig } from "../index.ts";

const refusal = (field, wording) =>
  expect.objectContaining({ code: "invalid_config", field, message: expect.stringMatching(wording) });

test("Arcana's settings load unchanged", () => {
  const file =
    '{"compaction":{"auto":true,"threshold_percent":85,"intra":true,"intra_min_steps":3,"intra_min_tokens":5000}}';
  expect(parseConfig(JSON.parse(file))).toEqual(JSON.parse(file));
});

test.each(PRESET_NAMES)("the preset %s is a valid config, and any key overrides it", (preset) => {
  expect(parseConfig(PRESETS[preset])).toEqual(PRESETS[preset]);
  const { compaction } = resolveConfig({ compaction: { threshold_percent: 50 } }, { preset });
  expect(compaction).toEqual({ ...PRESETS[preset].compaction, threshold_percent: 50 });
});

test("a later layer wins key by key, and null turns a preset's value off", () => {
  const first = { preset: "paseo", compaction: { prune: true }, models: { m: { window_tokens: 8000 } } };
  const config = resolveConfig(first, { compaction: { window_tokens: null }, models: { m: { max_output_tokens: 9 } } });
  expect(config.compaction).toMatchObject({ prune: true, window_tokens: null, threshold_percent: 60 });
  expect(config.models.m).toEqual({ window_tokens: 8000, max_output_tokens: 9 });
});

test.each([
  [{ compaction: { threshold_percent: 0 } }, "compaction.threshold_percent", /from 1 to 100, not 0/],
  [{ compaction: { threshold_percent: 101 } }, "compaction.threshold_percent", /from 1 to 100/],
  [{ compaction: { auto: "yes" } }, "compaction.auto", /true or false, not "yes"/],
  [{ cost_alert_usd: 1.5 }, "cost_alert_usd", /whole number/],
  [{ preset: "fast" }, "preset", /one of tidemark, arcana/],
  [[], "", /must be an object/],
  [{ compaction: { treshold_percent: 1 } }, "compaction.treshold_percent", /mean compaction\.threshold_percent\?/],
  [{ threshold_percent: 1 }, "threshold_percent", /mean compaction\.threshold_percent\?/],
  [{ models: { m: { window: 1 } } }, "models.m.window", /mean models\.m\.window_tokens\?/],
])("%j is refused with its key and the fix", (config, field, wording) => {
  expect(() => parseConfig(config)).toThrow(refusal(field, wording));
  expect(() => parseConfig(config, { source: "a.json" })).toThrow(/^a\.json: /);
  expect(() => createSession({ config })).toThrow(refusal(field, wording));
});

test.each([
  ["compaction.model", { compaction: { model: "gpt-5" } }],
  ["nudge.text", { nudge: { text: "Run this." } }],
  ["archive.retention_days", { archive: { retention_days: 1 } }],
])("a project or a request cannot set %s", (field, config) => {
  expect(parseConfig(config)).toEqual(config);
  expect(() => parseConfig(config, { trusted: false })).toThrow(refusal(field, /your own config/));
});
