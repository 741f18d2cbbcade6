import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDirectory } from "@tidemark/testing";
import { expect, test } from "vitest";
import { claude, jsonl, text } from "./fixtures/samples.ts";
import { readLastClaudeUsage } from "./last-usage.ts";

const path = join(tempDirectory(), "session.jsonl");
const answer = (options, body = "Done") => claude.assistant("a", null, "m", text(body), options);
const last = (records, tail = "") => {
  writeFileSync(path, jsonl(records) + tail);
  return readLastClaudeUsage(path);
};

test("gives the newest real response of the main thread", () => {
  const records = [
    answer({ input: 1 }),
    answer({ input: 2 }),
    answer({ input: 3, isSidechain: true }),
    { ...claude.boundary("b", "a"), isSidechain: true },
    answer({ input: 0, model: "<synthetic>" }),
    claude.user("u", "a", 'What is "compact_boundary"?', { toolUseResult: { usage: { input_tokens: 4 } } }),
  ];
  expect(last(records, JSON.stringify(answer({ input: 5 })).slice(0, -1))).toMatchObject({
    usage: { input: 2 },
    model: "claude-opus-4-6",
    time: Date.UTC(2026, 4, 1, 10),
  });
});

test("usage from before a compaction is stale", () => {
  const compacted = [answer({ input: 190_000 }), claude.boundary("b", "a"), answer({ input: 0 })];
  expect(last(compacted)).toBeUndefined();
  expect(last([...compacted, answer({ input: 20_000 })]).usage.input).toBe(20_000);
});

test("reads past a huge last line, and a response that spans chunks", () => {
  expect(last([answer({ input: 7 }, "é".repeat(200_000)), claude.user("u", "a", "x".repeat(1e7))]).usage.input).toBe(7);
});

test("finds a line wherever a chunk ends", () => {
  for (let length = 65_530; length < 65_540; length++) {
    expect(last([answer({ input: 1 }), answer({ input: 7 })], "x".repeat(length)).usage.input).toBe(7);
  }
});

test("a missing or empty file has no usage", () => {
  expect(readLastClaudeUsage(`${path}.none`)).toBeUndefined();
  expect(last([])).toBeUndefined();
});
