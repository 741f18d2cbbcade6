import { expect, it } from "vitest";
import { costOf, pricesAt } from "./cost.ts";
import { resolveModel } from "./models.ts";
import { NO_USAGE } from "./usage.ts";

it("bills each kind of token at its own price, and reasoning as part of the output", () => {
  const usage = {
    input: 1000,
    cacheRead: 100_000,
    cacheWrite: 5000,
    cacheWriteLong: 3000,
    output: 500,
    reasoning: 400,
  };
  expect(costOf(usage, resolveModel("claude-opus-5-6"))).toBeCloseTo(0.004 + 0.02 + 0.01 + 0.024 + 0.01, 10);
});

it("moves the whole request to the higher price past a step", () => {
  const model = resolveModel("claude-haiku-5-5");
  expect(pricesAt(model, 100_000)?.input).toBe(0.1);
  expect(pricesAt(model, 100_001)?.input).toBe(0.5);
  expect(costOf({ ...NO_USAGE, input: 1, cacheRead: 100_000 }, model)).toBeCloseTo(0.0050005, 10);
});

it("bills the provider's other passes, each at its own size", () => {
  const usage = { ...NO_USAGE, input: 10_000, otherPasses: [{ ...NO_USAGE, input: 200_000 }] };
  expect(costOf(usage, resolveModel("claude-haiku-5-5"))).toBeCloseTo(0.101, 10);
});

it("bills a write at the input price where there is no surcharge", () => {
  expect(pricesAt(resolveModel("gpt-5.5"), 0)).toMatchObject({ input: 5, cacheWrite: 5, cacheWriteLong: 5 });
});

it("gives no cost for a model without prices", () => {
  expect(costOf({ ...NO_USAGE, input: 10 }, resolveModel("acme-9"))).toBeUndefined();
});
