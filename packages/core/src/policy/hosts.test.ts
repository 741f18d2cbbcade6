import { expect, test } from "vitest";
import { codexCompactsAt, createSession, openCodeCompactsAt } from "../index.ts";

test("Codex compacts at 90% of its window, or at a lower limit", () => {
  expect(codexCompactsAt({})).toBe(244_800);
  expect(codexCompactsAt({ window: 100_000, limit: 95_000 })).toBe(90_000);
  expect(codexCompactsAt({ limit: 50_000 })).toBe(50_000);
});

test("OpenCode leaves room for a reply, and never compacts a model without a limit", () => {
  expect(openCodeCompactsAt({ context: 100_000, output: 8000 })).toBe(92_000);
  expect(openCodeCompactsAt({ context: 400_000, input: 272_000, output: 128_000 })).toBe(252_000);
  expect(openCodeCompactsAt({ context: 0, output: 0 })).toBe(Infinity);
});

test("a session's compaction point stays below the host's own, and is never raised by it", async () => {
  const request = { model: "claude-haiku-4-5", max_tokens: 1000, messages: [{ role: "user", content: "Hello" }] };
  const pointWith = async (hostPoint: number) =>
    (await createSession({ backstop: () => hostPoint }).status(request)).decision.limits.compactAt;
  expect(await pointWith(167_000)).toBe(150_300);
  expect(await pointWith(Infinity)).toBe(170_000);
});
