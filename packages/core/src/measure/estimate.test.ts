import fc from "fast-check";
import { expect, it } from "vitest";
import { estimateTokens, hiddenThinkingTokens, thinkingTokens } from "./estimate.ts";
import { loadExactCounter } from "./exact.ts";

const FAMILIES = ["claude", "claude-legacy", "openai", "other"] as const;

let state = 7;
const bytes = Buffer.from(
  Array.from({ length: 6000 }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 256;
  }),
);

const SAMPLES = {
  prose: "The tide came in faster than we had expected, so we left the boat where it was and walked back to the house.",
  code: 'export function readPort(env) {\n  const port = Number(env.PORT ?? "8080");\n  if (!port) throw new Error("bad port");\n  return port;\n}\n',
  base64: bytes.toString("base64"),
  hex: bytes.toString("hex"),
  digits: bytes.map((byte) => byte % 10).join(""),
  Japanese: "設定ファイルを読み込めませんでした。パスを確認してから、もう一度実行してください。",
  Chinese: "潮水涨得比预想的快，我们只好把船留在原处，沿着堤岸走回村里。",
  Russian: "Не удалось прочитать файл настроек. Проверьте путь и запустите команду ещё раз.",
  emoji: "🌊🚀🎉🐙🧭🔥🐚🦀",
  "one letter": "x".repeat(5000),
  "one mark": "=".repeat(5000),
};

it.each(Object.entries(SAMPLES))("follows the content of %s", async (_, text) => {
  const ratio = estimateTokens(text, "openai") / (await loadExactCounter())(text);
  expect(ratio).toBeGreaterThan(0.75);
  expect(ratio).toBeLessThan(1.3);
});

it("counts more for Claude's newer tokenizer than for its older one", () => {
  expect(estimateTokens(SAMPLES.code, "claude")).toBeGreaterThan(estimateTokens(SAMPLES.code, "claude-legacy") * 1.2);
});

it("gives any text a positive size, which is the sum of its lines", () => {
  const line = fc.oneof(fc.string(), fc.string({ unit: "binary" })).map((text) => `${text}\n`);
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), fc.constantFrom(...FAMILIES), (lines, family) => {
      const sum = lines.reduce((total, text) => total + estimateTokens(text, family), 0);
      expect(sum).toBeGreaterThan(0);
      expect(estimateTokens(lines.join(""), family)).toBeCloseTo(sum, 6);
    }),
    { seed: 1 },
  );
});

it("counts thinking once, whether it is shown, hidden or both", () => {
  const text = SAMPLES.prose.repeat(10);
  const item = { kind: "thinking", text, hiddenChars: 0, bound: true } as const;
  expect(hiddenThinkingTokens(0, "claude")).toBe(0);
  expect(thinkingTokens(item, "claude")).toBe(estimateTokens(text, "claude"));
  const hidden = thinkingTokens({ ...item, text: "", hiddenChars: 4000 }, "claude");
  expect(hidden).toBeGreaterThan(1000);
  expect(thinkingTokens({ ...item, hiddenChars: 4000 }, "claude")).toBe(hidden);
});
