import fc from "fast-check";
import { getEncoding } from "js-tiktoken";
import { expect, it } from "vitest";
import { loadExactCounter } from "./exact.ts";

const count = await loadExactCounter();
const reference = getEncoding("o200k_base");

it("agrees with js-tiktoken on text without long runs", () => {
  const part = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.string({ unit: "grapheme", maxLength: 1 }),
    fc.constantFrom(" ", "   ", "\n", "\r\n", "\t", " the", "It's", "12345", "HTTPServer", "日本語", "\ud83d"),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 12 }), (parts) => {
      const text = parts.join("");
      expect(count(text)).toBe(reference.encode(text, [], []).length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("agrees with js-tiktoken on words made of any of its tokens", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 199_997 }), { maxLength: 2, minLength: 1 }), (tokens) => {
      const text = reference.decode(tokens).slice(0, 20);
      expect(count(text)).toBe(reference.encode(text, [], []).length);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it("counts a special token as the text that it is", () => {
  expect(count("<|endoftext|>")).toBe(7);
});

// Unsplit, each of these would take from minutes to days.
it.each([
  ["x", 500_000],
  ["=", 1_000_000],
  ["潮水涨得比预想的快", 1600],
  ["🌊", 50_000],
])("counts a long run of %s", (unit, times) => {
  const sample = Math.ceil(256 / unit.length);
  const expected = (reference.encode(unit.repeat(sample)).length / sample) * times;
  expect(Math.abs(count(unit.repeat(times)) / expected - 1)).toBeLessThan(0.05);
});
