import { describe, expect, it } from "vitest";
import { readOverflow } from "./overflow.ts";

const says = (message, rest = {}) => ({ error: { message, ...rest } });
const CODE = { code: "context_length_exceeded" };
const TOO_LONG = says("prompt is too long: 213462 tokens > 200000 maximum", { type: "invalid_request_error" });
const MAX = "This model's maximum context length is 8192 tokens. However,";

describe.each([
  ["Anthropic", TOO_LONG, { limit: 200_000, actual: 213_462 }],
  [
    "older Claude models",
    says("input length and `max_tokens` exceed context limit: 190000 + 32000 > 200000"),
    { limit: 200_000, actual: 190_000 },
  ],
  [
    "OpenAI Chat",
    says("Input tokens exceed the configured limit of 272,000 tokens. Your messages resulted in 300,123 tokens.", CODE),
    { limit: 272_000, actual: 300_123 },
  ],
  ["older OpenAI Chat", says(`${MAX} your messages resulted in 9000 tokens.`, CODE), { limit: 8192, actual: 9000 }],
  ["Responses", says("Your input exceeds the context window of this model.", CODE), {}],
  [
    "llama.cpp",
    says("the request exceeds the available context size", { code: 400, n_prompt_tokens: 5000, n_ctx: 4096 }),
    { limit: 4096, actual: 5000 },
  ],
  [
    "vLLM",
    { message: `${MAX} you requested 10000 tokens (9000 in the messages, 1000 in the completion).` },
    { limit: 8192, actual: 9000 },
  ],
  [
    "vLLM with a lower bound",
    says(`${MAX} you requested 1000 output tokens and your prompt contains at least 7193 input tokens.`),
    { limit: 8192 },
  ],
  ["Ollama", { error: "prompt too long; exceeded max context length by 120 tokens" }, {}],
  [
    "OpenRouter",
    says(
      "This endpoint's maximum context length is 131072 tokens. However, you requested about 150000 tokens (118000 of text input, 32000 in the output).",
    ),
    { limit: 131_072, actual: 118_000 },
  ],
  [
    "a provider behind OpenRouter",
    says("Provider returned error", { metadata: { raw: JSON.stringify(TOO_LONG) } }),
    { limit: 200_000, actual: 213_462 },
  ],
  [
    "Gemini",
    [says("The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).")],
    { limit: 1_048_575, actual: 1_196_265 },
  ],
  ["LM Studio", { error: "The number of tokens to keep is greater than the context length" }, {}],
  [
    "xAI",
    { error: "This model's maximum prompt length is 131072 but the request contains 140000 tokens." },
    { limit: 131_072, actual: 140_000 },
  ],
  ["Groq", says("Please reduce the length of the messages or completion."), {}],
  ["Bedrock", { message: "Input is too long for requested model." }, {}],
])("an overflow from %s", (_, body, figures) => {
  it("is read from a parsed body and from its text", () => {
    expect(readOverflow({ status: 400, body })).toEqual({ kind: "tokens", ...figures });
    expect(readOverflow({ status: 400, body: JSON.stringify(body) })).toEqual({ kind: "tokens", ...figures });
  });
});

it("reads errors inside a stream", () => {
  expect(readOverflow({ type: "error", ...CODE })).toEqual({ kind: "tokens" });
  expect(readOverflow({ type: "response.failed", response: { status: "failed", error: CODE } })).toEqual({
    kind: "tokens",
  });
});

it("reads a 413 as too many bytes, whatever its body", () => {
  expect(readOverflow({ status: 413, body: "<html><h1>Too big</h1></html>" })).toEqual({ kind: "bytes" });
  expect(readOverflow(says("Too big", { type: "request_too_large" }))).toEqual({ kind: "bytes" });
});

it.each([
  { status: 429, body: says("Please reduce the length of the messages.") },
  { status: 413, body: says("Request too large on tokens per minute (TPM)", { code: "rate_limit_exceeded" }) },
  { status: 400, body: { message: "ThrottlingException: Too many tokens, please wait." } },
  { status: 400, body: says("max_tokens: 200000 > 128000, which is the maximum allowed") },
  { status: 529, body: "Overloaded" },
  { type: "response.failed", response: { error: { code: "server_error" }, output: [{ text: "prompt is too long" }] } },
  Object.assign(new Error("Bad request"), { requestBodyValues: { message: "prompt is too long" } }),
  undefined,
])("sees no overflow in %j", (error) => {
  expect(readOverflow(error)).toBeUndefined();
});

it("follows an error's cause, even round a cycle", () => {
  const error = new Error("Call failed", { cause: new Error("prompt is too long") });
  Object.assign(error, { error, data: error });
  expect(readOverflow(error)).toEqual({ kind: "tokens" });
});
