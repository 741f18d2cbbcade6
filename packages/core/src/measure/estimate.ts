import type { ThinkingItem } from "../conversation/types.ts";
import { compileWeights, type Weights, weigh } from "./text-features.ts";
import type { Family } from "./types.ts";

/**
 * Fitted for least relative error: OpenAI's to o200k counts, and Claude's to the growth that real transcripts report
 * from one request to the next. What those transcripts hardly hold (base64, most scripts) is OpenAI's weight, scaled.
 * `pnpm --filter @tidemark/calibration report` prints the error.
 */
const WEIGHTS: Record<keyof Weights, [claude: number, legacy: number, openai: number]> = {
  wordStart: [0.28, 0.28, 0.37],
  wordJoin: [0.95, 0.34, 0.62],
  letter: [0.29, 0.152, 0.087],
  hump: [1.64, 0.84, 0.58],
  capitals: [0.46, 0.32, 0.25],
  noise: [2.3, 2.29, 2.02],
  digitStart: [1.62, 1.68, 1.19],
  digit: [0.48, 0.36, 0.33],
  mixed: [1.25, 1.18, 0.91],
  markStart: [1.0, 1.02, 0.81],
  mark: [0.23, 0.177, 0.155],
  space: [0.29, 0.33, 0.32],
  newline: [0.73, 0.69, 0.36],
  repeatedLetter: [0.21, 0.152, 0.125],
  repeatedMark: [0.04, 0.03, 0.016],
  repeatedSpace: [0.141, 0.105, 0.073],
  accent: [1.94, 1.41, 1.15],
  cyrillic: [0.33, 0.26, 0.21],
  script: [0.59, 0.46, 0.38],
  han: [1.35, 1.23, 0.87],
  kana: [0.99, 0.76, 0.64],
  hangul: [0.93, 0.73, 0.6],
  symbol: [2.31, 1.0, 1.79],
  repeatedSymbol: [0.24, 0.187, 0.155],
  surrogate: [1.49, 1.24, 0.96],
  rare: [3.39, 2.75, 2.2],
};

/** Tokens that frame each message, tool call and tool result. A call's own text is its name and its input as JSON. */
export const OVERHEAD: Record<Family, { message: number; call: number; result: number }> = {
  claude: { message: 3, call: 45, result: 30 },
  "claude-legacy": { message: 3, call: 42, result: 22 },
  openai: { message: 4, call: 10, result: 8 },
  other: { message: 4, call: 10, result: 8 },
};

/** A signature is base64 of the encrypted reasoning in an envelope of fixed size. Only the figures for Claude are fitted. */
const HIDDEN: Record<Family, { envelopeChars: number; tokensPerChar: number }> = {
  claude: { envelopeChars: 170, tokensPerChar: 0.29 },
  "claude-legacy": { envelopeChars: 235, tokensPerChar: 0.2 },
  openai: { envelopeChars: 800, tokensPerChar: 0.18 },
  other: { envelopeChars: 100, tokensPerChar: 0.2 },
};

const tables: Partial<Record<Family, Float64Array>> = {};

function weightsOf(family: Family): Weights {
  const column = family === "claude" ? 0 : family === "claude-legacy" ? 1 : 2;
  const scale = family === "other" ? 1.15 : 1;
  const entries = Object.entries(WEIGHTS).map(([name, row]) => [name, row[column] * scale]);
  // Gemini, Qwen and Mistral give every digit a token of its own.
  return { ...Object.fromEntries(entries), ...(family === "other" && { digit: 1 }) };
}

/** Estimates the tokens in a text, in one pass. The result is fractional, and the lines of a text add up to the whole. */
export function estimateTokens(text: string, family: Family): number {
  tables[family] ??= compileWeights(weightsOf(family));
  return weigh(text, tables[family]);
}

/** The tokens of reasoning that a signature or encrypted content of this length stands for, shown text included. */
export function hiddenThinkingTokens(hiddenChars: number, family: Family): number {
  const { envelopeChars, tokensPerChar } = HIDDEN[family];
  return Math.max(0, hiddenChars - envelopeChars) * tokensPerChar;
}

/** What a thinking block costs. Its text is a copy or summary of what the signature holds, so the two do not add up. */
export function thinkingTokens(item: ThinkingItem, family: Family): number {
  return Math.max(estimateTokens(item.text, family), hiddenThinkingTokens(item.hiddenChars, family));
}
