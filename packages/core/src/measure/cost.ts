import type { Model, Prices, Usage } from "./types.ts";
import { contextSize } from "./usage.ts";

/** The prices of a request of this size. Past a price step, the whole request is billed at the higher rate. */
export function pricesAt(model: Model, contextTokens: number): Prices | undefined {
  return model.priceSteps.findLast((step) => contextTokens > step.aboveTokens) ?? model.prices;
}

/** What one request cost in US dollars at list prices, or undefined where the model's prices are not known. */
export function costOf(usage: Usage, model: Model): number | undefined {
  const prices = pricesAt(model, contextSize(usage));
  if (!prices) return undefined;
  const microdollars =
    usage.input * prices.input +
    usage.cacheRead * prices.cacheRead +
    (usage.cacheWrite - usage.cacheWriteLong) * prices.cacheWrite +
    usage.cacheWriteLong * prices.cacheWriteLong +
    usage.output * prices.output;
  return (usage.otherPasses ?? []).reduce((sum, pass) => sum + (costOf(pass, model) ?? 0), microdollars / 1e6);
}
