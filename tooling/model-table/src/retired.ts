import type { CatalogModel } from "./catalog.ts";

function model(id: string, contextWindow: number, maxTokens: number, prices: number[]): CatalogModel {
  const [input = 0, output = 0, cacheRead = 0, cacheWrite = 0] = prices;
  return { id, contextWindow, maxTokens, cost: { input, output, cacheRead, cacheWrite } };
}

function longAbove200k(base: CatalogModel): CatalogModel {
  const { input, output, cacheRead, cacheWrite } = base.cost;
  const step = { input: input * 2, output: output * 1.5, cacheRead: cacheRead * 2, cacheWrite: cacheWrite * 2 };
  return { ...base, cost: { ...base.cost, tiers: [{ inputTokensAbove: 200_000, ...step }] } };
}

/** Models that old transcripts name and the catalogue has dropped, at their last list prices. */
export const RETIRED: CatalogModel[] = [
  longAbove200k(model("claude-sonnet-4-5", 1_000_000, 64_000, [3, 15, 0.3, 3.75])),
  longAbove200k(model("claude-sonnet-4", 1_000_000, 64_000, [3, 15, 0.3, 3.75])),
  model("claude-opus-4", 200_000, 32_000, [15, 75, 1.5, 18.75]),
  model("claude-3-7-sonnet", 200_000, 64_000, [3, 15, 0.3, 3.75]),
  model("claude-3-5-sonnet", 200_000, 8_192, [3, 15, 0.3, 3.75]),
  model("claude-3-5-haiku", 200_000, 8_192, [0.8, 4, 0.08, 1]),
  longAbove200k(model("gemini-3-pro-preview", 1_048_576, 65_536, [2, 12, 0.2, 0])),
  model("gpt-5", 400_000, 128_000, [1.25, 10, 0.125]),
  model("gpt-5-codex", 400_000, 128_000, [1.25, 10, 0.125]),
  model("gpt-5-mini", 400_000, 128_000, [0.25, 2, 0.025]),
  model("gpt-5-nano", 400_000, 128_000, [0.05, 0.4, 0.005]),
  model("gpt-4.1-nano", 1_047_576, 32_768, [0.1, 0.4, 0.025]),
  model("o3", 200_000, 100_000, [2, 8, 0.5]),
  model("o4-mini", 200_000, 100_000, [1.1, 4.4, 0.275]),
];
