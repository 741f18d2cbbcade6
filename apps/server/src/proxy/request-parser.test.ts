import fc from "fast-check";
import { expect, it } from "vitest";
import { RequestParser } from "./request-parser.ts";

const LONG = JSON.stringify({ content: "é".repeat(40_000) });
const tricky = fc.string({ unit: fc.constantFrom(...'[]{},:"\\ a語😀', "messages") });
const message = fc.oneof(tricky, fc.dictionary(tricky, fc.array(tricky, { maxLength: 2 }), { maxKeys: 2 }));

it("gives what JSON.parse gives, however a history grows, shrinks and changes", () => {
  const edit = fc.record({
    drop: fc.nat(4),
    add: fc.array(message, { maxLength: 4 }),
    after: fc.constantFrom(
      "",
      ',"tools":[1,2]',
      ',"messages":[7,8]',
      ',"m\\u0065ssages":{"a":1,"b":2}',
      ',"a":{"messages":[1,2]}',
    ),
  });
  const before = fc.constantFrom("", '"tools":[1,2], ', '"a":"messages",', '"messages":[0,1],');
  fc.assert(
    fc.property(before, fc.constantFrom(",", " ,\n"), fc.array(edit, { minLength: 2 }), (head, comma, edits) => {
      const parser = new RequestParser();
      let messages = [LONG];
      for (const { drop, add, after } of edits) {
        messages = [
          ...messages.slice(0, Math.max(1, messages.length - drop)),
          ...add.map((value) => JSON.stringify(value)),
        ];
        const text = `{${head}"messages" : [${messages.join(comma)}]${after}}`;
        expect(parser.parse(Buffer.from(text), "a", "messages")).toEqual(JSON.parse(text));
      }
    }),
    { seed: 1 },
  );
});

it("reuses the repeated messages of the same owner only, and still refuses what is broken", () => {
  const parser = new RequestParser();
  const first = (rest: string, owner = "a") =>
    (parser.parse(Buffer.from(`{"messages":[${LONG},${rest}`), owner, "messages").messages as object[])[0];
  expect(first("1]}")).toBe(first("1,2]}"));
  expect(first("1]}")).not.toBe(first("1]}", "b"));
  for (const rest of ["]}", ",1]}", "1]", "[".repeat(300)])
    expect(() => first(rest)).toThrow(/not valid JSON|levels deep/);
});
