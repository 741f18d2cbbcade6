import fc from "fast-check";
import { expect, test } from "vitest";
import { checkNesting, MAX_NESTING } from "./limits.ts";

const nest = (depth, inner = "0") => "[".repeat(depth) + inner + "]".repeat(depth);

test("accepts the limit and refuses one level more", () => {
  expect(() => checkNesting(nest(MAX_NESTING))).not.toThrow();
  expect(() => checkNesting(nest(MAX_NESTING, "{}"), "The body")).toThrow(/^The body nests JSON more than 256 levels/);
});

test("siblings do not add up", () => {
  expect(() => checkNesting(JSON.stringify(Array(1000).fill([{}])))).not.toThrow();
});

test("brackets, quotes and backslashes inside strings neither count nor hide what follows", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'[]{}"\\a') }), (text) => {
      expect(() => checkNesting(nest(MAX_NESTING, JSON.stringify(text)))).not.toThrow();
      expect(() => checkNesting(nest(MAX_NESTING, `${JSON.stringify(text)},[]`))).toThrow(/levels deep/);
    }),
    { seed: 1 },
  );
});
