import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compact, createSession } from "@tidemark/core";
import { startMockProvider } from "@tidemark/mock-providers";
import { tempHome } from "@tidemark/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSummarizer, engineOptions, openLanguageModel } from "../index.ts";

const GOOD = "Goal: correct the rounding of invoices.\nNext steps: run the whole suite.";
const budget = 8000;
const messages = Array.from({ length: 61 }, (_, at) =>
  at % 2 === 0
    ? { role: "user", content: `Audit batch ${at}.` }
    : { role: "assistant", content: `Every invoice in batch ${at} was rounded to the cent. `.repeat(50) },
);
const request = { model: "claude-sonnet-5-6", max_tokens: 1000, messages };
const KEYS = Object.fromEntries(
  ["ANTHROPIC", "OPENAI", "OPENROUTER"].map((name) => [`${name}_API_KEY`, `dummy-${name}`]),
);

async function serve(script, options = {}) {
  const mock = await startMockProvider({ script, ...options });
  onTestFinished(() => mock.close());
  const env = {
    ...KEYS,
    ANTHROPIC_BASE_URL: mock.url,
    OPENAI_BASE_URL: mock.v1,
    OPENROUTER_BASE_URL: `${mock.v1}/`,
    OLLAMA_HOST: new URL(mock.url).host,
    LLAMACPP_BASE_URL: mock.url,
    VLLM_BASE_URL: mock.v1,
    OPENAI_COMPATIBLE_BASE_URL: mock.v1,
  };
  const run = async (name, more = {}) =>
    (await compact(request, { budget, summarizer: createSummarizer(name, { env }), ...more })).report;
  return { mock, env, run };
}

test.each([
  ["claude-haiku-5-5", "anthropic", "claude-haiku-5-5", "dummy-ANTHROPIC"],
  ["anthropic/claude-haiku-5-5", "anthropic", "claude-haiku-5-5", "dummy-ANTHROPIC"],
  ["gpt-5.5", "openai-responses", "gpt-5.5", "dummy-OPENAI"],
  ["openai:gpt-5.5", "openai-responses", "gpt-5.5", "dummy-OPENAI"],
  ["openrouter/anthropic/claude-haiku-5.5", "openai-chat", "anthropic/claude-haiku-5.5", "dummy-OPENROUTER"],
  ["ollama/qwen3:8b", "openai-chat", "qwen3:8b", undefined],
  ["llama.cpp/local", "openai-chat", "local", undefined],
  ["vllm/Qwen/Qwen3-8B", "openai-chat", "Qwen/Qwen3-8B", undefined],
  ["compatible/gpt-5.5", "openai-chat", "gpt-5.5", undefined],
])("%s is called in its own format, with its own key alone and no tools", async (name, format, model, key) => {
  const { mock, run } = await serve(() => GOOD);
  expect((await run(name)).summary.text).toBe(GOOD);
  expect(mock.requests).toMatchObject([{ format, model, toolNames: [] }]);
  const { headers, body } = mock.requests[0];
  expect(JSON.stringify(headers).match(/dummy-\w+/g) ?? []).toEqual(key ? [key] : []);
  if (format === "openai-responses") expect(body.store).toBe(false);
});

test.each([
  ["claude-haiku-5-5", { OPENAI_API_KEY: "dummy" }, "Set ANTHROPIC_API_KEY."],
  ["gpt-5.5", { OPENAI_API_KEY: " " }, "Set OPENAI_API_KEY."],
  ["openrouter/qwen/qwen3", { OPENAI_API_KEY: "dummy" }, "Set OPENROUTER_API_KEY."],
  ["compatible/qwen3", {}, "Set OPENAI_COMPATIBLE_BASE_URL."],
  ["vllm/qwen3", { VLLM_BASE_URL: "localhost:8000" }, "VLLM_BASE_URL must be"],
  ["qwen3:8b", {}, "PROVIDER/MODEL"],
  ["gpt-oss:20b", KEYS, "PROVIDER/MODEL"],
])("%s says what to set", async (name, env, advice) => {
  await expect(openLanguageModel(name, { env })).rejects.toThrow(advice);
  const { report } = await compact(request, { budget, summarizer: createSummarizer(name, { env }) });
  expect(report.notes.join()).toContain(advice);
});

test("a redirect is not followed", async () => {
  const elsewhere = await serve(() => GOOD);
  const { run } = await serve(() => ({ status: 307, headers: { location: `${elsewhere.mock.v1}/messages` } }));
  expect((await run("claude-haiku-5-5")).notes.join()).toContain("answered 307");
  expect(elsewhere.mock.requests).toEqual([]);
});

describe.each(["claude-haiku-5-5", "gpt-5.5", "vllm/qwen3"])("%s", (name) => {
  test.each([
    [{ status: 429, headers: { "retry-after": "0" } }, "answered 429", 0],
    [{ fault: "drop" }, "connection failed", 500],
    [{ text: GOOD, stop: "length" }, "cut off", 0],
    [{ text: "", stop: "refusal" }, /refusal|empty/, 0],
    [{ text: GOOD, toolCalls: [{ name: "read" }] }, "tool call", 0],
  ])("is asked again after %j", async (reply, reason, waitMs) => {
    const { mock, run } = await serve(({ index }) => (index === 0 ? reply : GOOD));
    const retries = [];
    const report = await run(name, { onEvent: (event) => event.type === "retry" && retries.push(event) });
    expect(retries).toMatchObject([{ waitMs, reason: expect.stringMatching(reason) }]);
    expect(report.summary.text).toBe(GOOD);
    expect(mock.requests).toHaveLength(2);
  });

  test("has its connection closed at the deadline", async () => {
    let expire: () => void;
    const deadline = new Promise<void>((resolve) => {
      expire = resolve;
    });
    const { mock, run } = await serve(() => {
      expire();
      return { fault: "hang" };
    });
    expect((await run(name, { sleep: () => deadline })).notes.join()).toContain("did not finish");
    await mock.requests[0].closed;
    expect(mock.requests[0].disconnected).toBe(true);
  });

  test("gets smaller parts once it has refused one as too large", async () => {
    const { mock, run } = await serve(() => GOOD, { window: 8000 });
    expect((await run(name)).summary.text).toBe(GOOD);
    expect(mock.rejections).toHaveLength(1);
  });
});

test("a server that silently cuts a prompt short gets smaller parts", async () => {
  const { mock, run } = await serve(({ tokens }) => ({ text: GOOD, usage: { input: Math.min(tokens, 4096) } }));
  expect((await run("ollama/qwen3:8b")).summary.text).toBe(GOOD);
  expect(mock.requests.length).toBeGreaterThan(2);
  for (const { tokens } of mock.requests.slice(1)) expect(tokens).toBeLessThanOrEqual(4096);
});

test("engineOptions calls a model only once the user's config names one, and the session pays for it", async () => {
  const { mock, env: variables } = await serve(() => GOOD);
  const { env, cwd, tidemarkHome } = tempHome(variables);
  const unset = await engineOptions({ env, cwd });
  expect(unset).toMatchObject({ project: cwd, summarizer: undefined });

  mkdirSync(tidemarkHome, { recursive: true });
  writeFileSync(join(tidemarkHome, "config.json"), '{ "compaction": { "model": "claude-haiku-5-5" } }');
  const session = createSession(await engineOptions({ env, cwd }));
  expect((await session.compact(request, { budget })).report.summary.text).toBe(GOOD);
  const { input, output } = mock.requests[0].usage;
  expect((await session.summary()).costUsd).toBeCloseTo((input * 0.1 + output * 0.5) / 1e6, 8);
});
