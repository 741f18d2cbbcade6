import type { MockOptions, MockUsage, Reply, Wire } from "../types.ts";
import { type Answer, deltasOf, inputText, nonce } from "../wire-format.ts";

const FINISH_REASONS = { length: "length", window: "length", refusal: "content_filter" };

/** A reply as a chat completion. */
export function answerCompletion(reply: Reply, counts: MockUsage, body: Wire, { chatVendor }: MockOptions): Answer {
  const { text, toolCalls = [], stop } = reply;
  const thinking = reply.thinking ?? (chatVendor === "deepseek" ? "Thinking." : undefined);
  const calls = toolCalls.map((call) => ({
    id: call.id ?? `call_${nonce()}`,
    type: "function",
    function: { name: call.name, arguments: inputText(call) },
    ...(chatVendor === "gemini" && { extra_content: { google: { thought_signature: nonce() } } }),
  }));
  const details = chatVendor === "openrouter" && {
    reasoning_details: [{ type: "reasoning.encrypted", data: nonce() }],
  };
  const message = {
    ...{ role: "assistant", content: text ?? (calls.length > 0 ? null : ""), refusal: null },
    ...{ reasoning_content: thinking, ...details, ...(calls.length > 0 && { tool_calls: calls }) },
  };
  const ordinaryStop = calls.length > 0 ? "tool_calls" : "stop";
  const finish_reason = stop ? FINISH_REASONS[stop] : ordinaryStop;
  const prompt_tokens = counts.input + counts.cacheRead + counts.cacheWrite;
  const usage = {
    prompt_tokens,
    completion_tokens: counts.output,
    total_tokens: prompt_tokens + counts.output,
    prompt_tokens_details: { cached_tokens: counts.cacheRead, cache_write_tokens: counts.cacheWrite },
  };

  const head = { id: `chatcmpl-${nonce()}`, created: Math.floor(Date.now() / 1000), model: body.model };
  const chunk = (rest: Wire): Wire => ({ ...head, object: "chat.completion.chunk", ...rest });
  const deltas = [
    { role: "assistant", content: "", ...details },
    ...deltasOf(thinking ?? "").map((reasoning_content) => ({ reasoning_content })),
    ...deltasOf(text ?? "").map((content) => ({ content })),
    ...calls.flatMap((call, index) => [
      { tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: "" } }] },
      ...deltasOf(call.function.arguments).map((piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      })),
    ]),
  ];
  return {
    json: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage },
    events: [
      ...deltas.map((delta) => chunk({ choices: [{ index: 0, delta, finish_reason: null }] })),
      chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }),
      ...(body.stream_options?.include_usage ? [chunk({ choices: [], usage })] : []),
      "[DONE]",
    ],
  };
}
