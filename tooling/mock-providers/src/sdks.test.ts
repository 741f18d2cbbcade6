import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import Anthropic from "@anthropic-ai/sdk";
import { generateText, stepCountIs, streamText, tool } from "ai";
import OpenAI from "openai";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { type MockProvider, startMockProvider } from "./index.ts";

const TASK = "Read the files. ".repeat(400);
const ANSWER = "All three are read: 日本語 🌊.";
const parameters = { type: "object", properties: { path: { type: "string" } } };
const read = ({ path }) => `contents of ${path}`;

let mock: MockProvider;
beforeEach(async () => {
  mock = await startMockProvider({
    apiKey: "dummy",
    script: ({ index }) =>
      index < 3
        ? {
            thinking: `Step ${index} needs two files.`,
            text: "Reading.",
            toolCalls: ["a", "b"].map((name) => ({ name: "read", input: { path: `src/${name}${index}.ts` } })),
          }
        : ANSWER,
  });
});
afterEach(() => mock.close());

function expectCleanLoop(answer, promptTokens, cachedTokens) {
  expect(mock.rejections).toEqual([]);
  expect(answer).toBe(ANSWER);
  expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "extended", "extended", "extended"]);
  const [before, last] = mock.requests.slice(-2);
  expect(last).toMatchObject({ toolNames: ["read"], lastUserText: TASK, tokens: promptTokens });
  expect(last.toolResults).toMatchObject(["a", "b"].map((n) => ({ name: "read", text: `contents of src/${n}2.ts` })));
  expect(cachedTokens).toBe(before.tokens);
}

describe.each([false, true])("a tool loop with stream %s", (stream) => {
  test("Anthropic SDK", async () => {
    const client = new Anthropic({ baseURL: mock.url, apiKey: "dummy" });
    const messages = [{ role: "user", content: TASK }];
    const prompt = { model: "claude-opus-5-6", messages, tools: [{ name: "read", input_schema: parameters }] };
    const body = { ...prompt, max_tokens: 1000, cache_control: { type: "ephemeral" } };
    for (;;) {
      const { content, usage } = await (stream
        ? client.messages.stream(body).finalMessage()
        : client.messages.create(body));
      const calls = content.filter(({ type }) => type === "tool_use");
      if (calls.length === 0) {
        const tokens = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
        expectCleanLoop(content[0].text, tokens, usage.cache_read_input_tokens);
        expect(await client.messages.countTokens(prompt)).toEqual({ input_tokens: tokens });
        return;
      }
      const results = calls.map(({ id, input }) => ({ type: "tool_result", tool_use_id: id, content: read(input) }));
      messages.push({ role: "assistant", content }, { role: "user", content: results });
    }
  });

  test("OpenAI SDK, Chat", async () => {
    const { completions } = new OpenAI({ baseURL: mock.v1, apiKey: "dummy" }).chat;
    const messages = [{ role: "user", content: TASK }];
    const body = { model: "gpt-5.5", messages, tools: [{ type: "function", function: { name: "read", parameters } }] };
    for (;;) {
      const { choices, usage } = await (stream
        ? completions.stream({ ...body, stream_options: { include_usage: true } }).finalChatCompletion()
        : completions.create(body));
      const { message } = choices[0];
      if (!message.tool_calls?.length) {
        return expectCleanLoop(message.content, usage.prompt_tokens, usage.prompt_tokens_details.cached_tokens);
      }
      messages.push(message);
      for (const call of message.tool_calls) {
        messages.push({ role: "tool", tool_call_id: call.id, content: read(JSON.parse(call.function.arguments)) });
      }
    }
  });

  test.each(["resent", "held by the server"])("OpenAI SDK, Responses, history %s", async (history) => {
    const { responses } = new OpenAI({ baseURL: mock.v1, apiKey: "dummy" });
    const tools = [{ type: "function", name: "read", parameters }];
    const body = { model: "gpt-6.2-sol", input: [{ role: "user", content: TASK }], tools, store: history !== "resent" };
    for (;;) {
      const { id, output, usage } = await (stream ? responses.stream(body).finalResponse() : responses.create(body));
      const results = output
        .filter(({ type }) => type === "function_call")
        .map((call) => ({
          type: "function_call_output",
          call_id: call.call_id,
          output: read(JSON.parse(call.arguments)),
        }));
      if (results.length === 0) {
        return expectCleanLoop(output[0].content[0].text, usage.input_tokens, usage.input_tokens_details.cached_tokens);
      }
      if (body.store) Object.assign(body, { previous_response_id: id, input: results });
      else body.input.push(...output, ...results);
    }
  });

  const compatible = (settings) => createOpenAICompatible({ ...settings, name: "local", includeUsage: true });
  test.each([
    ["anthropic", (s) => createAnthropic(s)("claude-opus-5-6"), { anthropic: { cacheControl: { type: "ephemeral" } } }],
    ["openai chat", (s) => createOpenAI(s).chat("gpt-5.5"), {}],
    ["openai responses", (s) => createOpenAI(s)("gpt-5.5"), {}],
    ["openai responses, not stored", (s) => createOpenAI(s)("gpt-5.5"), { openai: { store: false } }],
    ["openai-compatible", (s) => compatible(s)("qwen"), {}],
  ])("AI SDK, %s", async (_name, modelOf, providerOptions) => {
    const result = await (stream ? streamText : generateText)({
      model: modelOf({ baseURL: mock.v1, apiKey: "dummy" }),
      prompt: TASK,
      tools: { read: tool({ inputSchema: z.object({ path: z.string() }), execute: read }) },
      stopWhen: stepCountIs(10),
      maxOutputTokens: 1000,
      providerOptions,
    });
    const usage = await result.usage;
    expectCleanLoop(await result.text, usage.inputTokens, usage.inputTokenDetails.cacheReadTokens);
    expect(await result.finishReason).toBe("stop");
  });
});

test("Responses streams custom tool calls and namespaces", async () => {
  const toolCalls = [
    { name: "exec", input: "await tools.exec_command({ cmd: 'ls' })" },
    { name: "recall", namespace: "mcp__tidemark", input: { query: "x" } },
  ];
  mock.options.script = () => ({ toolCalls });
  const { responses } = new OpenAI({ baseURL: mock.v1, apiKey: "dummy" });
  expect((await responses.stream({ model: "gpt-6.3-astra", input: "Go" }).finalResponse()).output).toMatchObject([
    { type: "custom_tool_call", ...toolCalls[0] },
    { type: "function_call", namespace: "mcp__tidemark", arguments: '{"query":"x"}' },
  ]);
});

describe.each([
  ["anthropic", (s) => createAnthropic(s)("claude-opus-5-6"), /prompt is too long: 2560 tokens > 100 maximum/],
  ["chat", (s) => createOpenAI(s).chat("gpt-5.5"), /exceed the configured limit of 100 tokens.* 1600 tokens/],
  ["responses", (s) => createOpenAI(s)("gpt-5.5"), /exceeds the context window/],
])("the AI SDK understands trouble from %s", (_name, modelOf, overflow) => {
  const call = () => ({ model: modelOf({ baseURL: mock.v1, apiKey: "dummy" }), prompt: TASK, maxOutputTokens: 10 });
  async function streamedErrors() {
    const errors = [];
    await streamText({ ...call(), maxRetries: 0, onError: ({ error }) => errors.push(error) }).consumeStream();
    return errors.map((error) => error.message ?? JSON.stringify(error)).join();
  }

  test("an overflow", async () => {
    mock.options.window = 100;
    await expect(generateText(call())).rejects.toThrow(overflow);
    expect(await streamedErrors()).toMatch(overflow);
  });

  test("an error inside a stream", async () => {
    mock.options.script = () => ({ text: ANSWER, fault: "error", afterEvents: 4, message: "Overloaded" });
    expect(await streamedErrors()).toContain("Overloaded");
  });

  test("a rate limit, and then a reply that was cut off", async () => {
    mock.options.script = ({ index }) =>
      index === 0 ? { status: 429, headers: { "retry-after": "0" } } : { text: "Half a", stop: "length" };
    expect(await streamText(call()).finishReason).toBe("length");
    expect(mock.requests).toHaveLength(2);
  });

  test("a refusal", async () => {
    mock.options.script = () => ({ stop: "refusal" });
    expect((await generateText(call())).finishReason).toBe("content-filter");
  });
});
