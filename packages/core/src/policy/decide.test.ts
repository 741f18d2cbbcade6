import { describe, expect, test } from "vitest";
import { decide, PRESET_NAMES, resolveConfig, resolveModel } from "../index.ts";

/** The actions in a word or two. The model has no prices, so economy has no part here. */
function actions(config, situation, window = 200_000) {
  const model = resolveModel("local", { local: { window_tokens: window } });
  const decision = decide(resolveConfig(config), model, { replyTokens: 10_000, nudged: true, ...situation });
  return decision.actions.map((action) => action.trigger ?? action.type).join();
}

/** The actions just below a size, and at it. */
const around = (tokens, config, situation, window) =>
  [tokens - 1, tokens].map((size) => actions(config, { ...situation, tokens: size }, window));

test.each([
  ["tidemark", 200_000, 170_000, "threshold"],
  ["arcana", 200_000, 170_000, "threshold"],
  ["reasoning", 200_000, 140_000, "threshold"],
  ["reasoning", 1_000_000, 200_000, "token-limit"],
  ["paseo", 200_000, 120_000, "threshold"],
  ["paseo", 2_000_000, 600_000, "threshold"],
])("%s in a window of %i compacts at %i", (preset, window, point, trigger) => {
  expect(around(point, { preset }, {}, window)).toEqual(["", trigger]);
});

describe.each(PRESET_NAMES)("%s", (preset) => {
  const set = (compaction) => ({ preset, compaction });

  test("100 percent leaves room for the reply", () => {
    expect(around(190_000, set({ threshold_percent: 100 }))).toEqual(["", "threshold"]);
  });

  test("window_tokens lowers the window and never raises it", () => {
    expect(around(50_000, set({ threshold_percent: 50, window_tokens: 100_000 }))).toEqual(["", "threshold"]);
    expect(around(100_000, set({ threshold_percent: 50, window_tokens: 900_000 }))).toEqual(["", "threshold"]);
  });

  test("in mid-turn both floors must be passed", () => {
    const at = (turnSteps, compaction) => actions(set(compaction), { tokens: 180_000, turnSteps });
    expect([at(2), at(3)]).toEqual(["", "threshold"]);
    expect([180_000, 179_999].map((intra_min_tokens) => at(3, { intra_min_tokens }))).toEqual(["", "threshold"]);
    expect([at(50, { intra: false }), at(0, { intra: false })]).toEqual(["", "threshold"]);
  });

  test("no floor delays a request that would not fit", () => {
    const situation = { turnSteps: 1, lastCompactedTokens: 190_000 };
    expect(around(190_001, set({ intra: false }), situation)).toEqual(["", "overflow"]);
  });

  test("nothing fires again until there is enough to gain", () => {
    const config = set({ threshold_percent: 50 });
    expect(around(115_000, config, { lastCompactedTokens: 105_000 })).toEqual(["", "threshold"]);
  });

  test("auto off stops every edit but a manual one", () => {
    const situation = { tokens: 500_000, turnSteps: 9, unfolded: { steps: 9, tokens: 9e4 }, prunableTokens: 9e4 };
    expect(actions(set({ auto: false }), situation)).toBe("");
    expect(actions(set({ auto: false }), { tokens: 10, manual: true })).toBe("manual");
  });

  test("only arcana folds eagerly, at 3 steps and over 5,000 tokens", () => {
    const at = (steps, tokens, compaction) =>
      actions(set(compaction), { tokens: 30_000, turnSteps: 20, unfolded: { steps, tokens } });
    expect([at(2, 5001), at(3, 5000), at(3, 5001, { intra: false })]).toEqual(["", "", ""]);
    expect(at(3, 5001)).toBe(preset === "arcana" ? "intra" : "");
  });

  test("only reasoning prunes, past 80% of its point and for 20,000 tokens", () => {
    expect(around(112_001, { preset }, { prunableTokens: 20_000 })).toEqual([
      "",
      preset === "reasoning" ? "prune" : "",
    ]);
    expect(actions({ preset }, { tokens: 112_001, prunableTokens: 19_999 })).toBe("");
  });

  test("only paseo nudges, at 45%", () => {
    expect(around(90_000, { preset }, { nudged: false })).toEqual(["", preset === "paseo" ? "nudge" : ""]);
  });

  test("the cost alert is off until it is set, and then comes once past the amount", () => {
    const at = (costUsd, alerted) => actions({ preset, cost_alert_usd: 5 }, { tokens: 10, costUsd, alerted });
    expect([at(5), at(5.01), at(9, true)]).toEqual(["", "alert", ""]);
    expect(actions({ preset }, { tokens: 10, costUsd: 1e6 })).toBe("");
  });
});

describe("the nudge", () => {
  const model = resolveModel("claude-opus-5-5");
  const config = resolveConfig({ preset: "paseo", nudge: { text: "{pct} {window} {compact} {other}" } });

  test("fills in its text", () => {
    expect(decide(config, model, { tokens: 450_000 }).actions).toMatchObject([{ text: "45 1,000,000 60 {other}" }]);
  });

  test("is armed again only below its point", () => {
    expect([449_999, 450_000].map((tokens) => decide(config, model, { tokens, nudged: true }).nudged)).toEqual([
      false,
      true,
    ]);
  });

  test("comes before a host's own earlier compaction, and never to a sub-agent", () => {
    expect(around(72_000, { preset: "paseo" }, { nudged: false, hostCompactsAt: 80_000 })).toEqual(["", "nudge"]);
    expect(actions({ preset: "paseo" }, { tokens: 90_000, nudged: false, subagent: true })).toBe("");
  });
});
