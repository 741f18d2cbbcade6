import fc from "fast-check";
import { expect, test } from "vitest";
import { readReply } from "./reply-reader.ts";

// `FUZZ_SECONDS=600` shares that time between the properties and takes a fresh seed.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const settings = seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 500 } : { seed: 1, numRuns: 1000 };
const timeout = seconds * 1000 + 120_000;

function read(bytes, cuts, type = "text/event-stream", status = 200) {
  const reader = readReply({ status, headers: { "content-type": type } }, true);
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  for (const [at, end] of ends.entries()) reader.feed(bytes.subarray(ends[at - 1] ?? 0, end));
  reader.end();
  const { complete, refusal, usage } = reader;
  return { complete, refusal, usage };
}

const cuts = fc.array(fc.nat(), { maxLength: 12 });
const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }));
const types = fc.constantFrom("message_start", "ping", "error", "response.failed", "message_delta", "message_stop");
const event = fc.record(
  { type: fc.oneof(types, odd), usage: odd, message: odd, response: odd, error: odd },
  { requiredKeys: [] },
);
const line = fc.oneof(
  fc.oneof(event, odd).map((value) => `data: ${JSON.stringify(value)}\n\n`),
  types.map((type) => `event: ${type}\r\n`),
  fc.string({ unit: "binary" }),
);

test("any reply is read without a crash, and alike wherever its chunks end", { timeout }, () => {
  const contentType = fc.constantFrom("text/event-stream", "application/json");
  const property = fc.property(
    fc.array(line),
    cuts,
    contentType,
    fc.constantFrom(200, 400),
    (lines, at, type, status) => {
      const bytes = Buffer.from(`${lines.join("")}\n`);
      expect(read(bytes, at, type, status)).toEqual(read(bytes, [], type, status));
    },
  );
  fc.assert(property, settings);
});

test("usage is found whatever text the stream carries", { timeout }, () => {
  const property = fc.property(
    fc.array(fc.string({ unit: "binary" })),
    fc.nat(),
    fc.nat(),
    cuts,
    (texts, input, output, at) => {
      const events = [
        { type: "message_start", message: { usage: { input_tokens: input, output_tokens: 1 } } },
        ...[...texts, '"usage"'].map((text) => ({ type: "content_block_delta", delta: { text } })),
        { type: "message_delta", usage: { input_tokens: null, output_tokens: output } },
        { type: "message_stop" },
      ];
      const bytes = Buffer.from(
        events.map((item) => `event: ${item.type}\ndata: ${JSON.stringify(item)}\n\n`).join(""),
      );
      expect(read(bytes, at)).toEqual({ complete: true, usage: { input_tokens: input, output_tokens: output } });
    },
  );
  fc.assert(property, settings);
});
