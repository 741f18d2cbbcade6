import { pairTable, type Weights, weigh } from "./text-features.ts";
import type { Family } from "./types.ts";

const BASE: Weights = {
  wordStart: 0.9,
  wordJoin: 0.5,
  letter: 0.03,
  cluster: 0.1,
  hump: 1.2,
  capitals: 0.3,
  digitStart: 1.4,
  digit: 0.25,
  mixed: 1.1,
  markStart: 0.8,
  mark: 0.15,
  space: 0.05,
  newline: 0.6,
  repeatedLetter: 0.13,
  repeatedMark: 0.03,
  repeatedSpace: 0.05,
  accent: 0.5,
  alphabet: 0.3,
  abugida: 0.4,
  han: 0.85,
  kana: 0.65,
  hangul: 0.75,
  symbol: 1.1,
  repeatedSymbol: 0.15,
  surrogate: 1,
  rare: 2,
};
const SCALE = { claude: 1.55, "claude-legacy": 1.22, openai: 1, other: 1.15 };
const table = pairTable(BASE);

/** Tokens that frame each message, tool call and tool result. */
export const OVERHEAD: Record<Family, { message: number; call: number; result: number }> = {
  claude: { message: 4, call: 30, result: 15 },
  "claude-legacy": { message: 4, call: 35, result: 15 },
  openai: { message: 4, call: 10, result: 8 },
  other: { message: 4, call: 10, result: 8 },
};

/** Estimates the tokens in a text, in one pass. The result is fractional, and the lines of a text add up to the whole. */
export function estimateTokens(text: string, family: Family): number {
  return weigh(text, table) * SCALE[family];
}

/** The tokens of reasoning that a signature or encrypted content of this length stands for. */
export function hiddenThinkingTokens(hiddenChars: number, family: Family): number {
  return Math.max(0, hiddenChars - 300) / (family === "claude" ? 3.6 : 5);
}
