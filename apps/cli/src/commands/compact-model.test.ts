import { startMockProvider } from "@tidemark/mock-providers";
import { runTidemark, tempHome } from "@tidemark/testing";
import { expect, onTestFinished, test } from "vitest";

const SUMMARY = "Goal: correct the rounding of invoices.\nNext steps: run the whole suite.";
const messages = Array.from({ length: 61 }, (_, at) =>
  at % 2 === 0
    ? { role: "user", content: `Audit batch ${at}.` }
    : { role: "assistant", content: `Every invoice in batch ${at} was rounded to the cent. `.repeat(50) },
);
const input = JSON.stringify({ model: "claude-sonnet-5-6", max_tokens: 1000, messages });

async function compactWith(model, variables = {}) {
  const mock = await startMockProvider({ script: () => SUMMARY });
  onTestFinished(() => mock.close());
  const urls = { ANTHROPIC_BASE_URL: mock.url, OPENAI_BASE_URL: mock.v1, OLLAMA_HOST: mock.url };
  const args = ["compact", "-", "--budget", "8k", "--model", model, "--focus", "the rounding rule"];
  return { mock, ...(await runTidemark(args, { ...tempHome({ ...urls, ...variables }), input })) };
}

test.each([
  ["claude-haiku-5-5", { ANTHROPIC_API_KEY: "dummy" }],
  ["gpt-5.5", { OPENAI_API_KEY: "dummy" }],
  ["ollama/qwen3:8b", {}],
])("compact --model %s adds that model's summary", async (model, variables) => {
  const { mock, code, stdout } = await compactWith(model, variables);
  expect(code).toBe(0);
  expect(stdout).toContain("Goal: correct the rounding of invoices.");
  expect(mock.requests).toMatchObject([{ text: expect.stringContaining("the rounding rule") }]);
});

test("compact --model without a key still compacts, and says what to set", async () => {
  const { mock, code, stdout, stderr } = await compactWith("claude-haiku-5-5");
  expect(code).toBe(0);
  expect(JSON.parse(stdout).messages.length).toBeLessThan(messages.length);
  expect(stderr).toMatch(/Set\s+ANTHROPIC_API_KEY/);
  expect(mock.requests).toEqual([]);
});
