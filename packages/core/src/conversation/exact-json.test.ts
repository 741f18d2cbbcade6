import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson, stringifyJson } from "../index.ts";

test("large numbers are written back as they were read, whatever stands beside them", () => {
  const large = fc.oneof(fc.bigInt().map(String), fc.constantFrom("1e400", "-9007199254740993.5", "9007199254740993"));
  const text = fc.string({ unit: fc.constantFrom('"', "\\", "\n", "12345678901234567891", "$1", "é") });
  const part = fc.oneof(large, ...[text, fc.jsonValue()].map((values) => values.map((value) => JSON.stringify(value))));
  const property = fc.property(fc.array(part), (parts) => {
    const json = `{"__proto__":[${parts.join()}],"12345678901234567891":null}`;
    expect(stringifyJson(parseJson(json))).toBe(json);
    expect(JSON.stringify(parseJson(json))).toBe(JSON.stringify(JSON.parse(json)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a number that JavaScript wrote stays a number", () => {
  const numbers = [2 ** 53, 2 ** 64, -1e21, 1.5e300];
  expect(parseJson(JSON.stringify(numbers))).toEqual(numbers);
});
