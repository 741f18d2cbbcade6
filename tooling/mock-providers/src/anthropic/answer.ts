import type { MockUsage, Reply, Wire } from "../types.ts";
import { type Answer, deltasOf, nonce } from "../wire-format.ts";
import type { ThinkingChain } from "./thinking.ts";

const STOP_REASONS = { length: "max_tokens", refusal: "refusal", window: "model_context_window_exceeded" };

interface Context {
  model: string;
  thinking: ThinkingChain;
  /** The part of `cacheWrite` that lasts an hour. */
  writtenForAnHour: number;
}

/** A reply as a Messages response. */
export function answerMessage(reply: Reply, counts: MockUsage, { model, thinking, writtenForAnHour }: Context): Answer {
  const { text, toolCalls = [], stop } = reply;
  const content: Wire[] = [];
  if (reply.thinking !== undefined) {
    content.push({ type: "thinking", thinking: reply.thinking, signature: thinking.sign(reply.thinking) });
  }
  if (text) content.push({ type: "text", text });
  for (const { id = `toolu_${nonce()}`, name, input = {} } of toolCalls) {
    content.push({ type: "tool_use", id, name, input });
  }
  const usage = {
    input_tokens: counts.input,
    cache_creation_input_tokens: counts.cacheWrite,
    cache_read_input_tokens: counts.cacheRead,
    cache_creation: {
      ephemeral_5m_input_tokens: counts.cacheWrite - writtenForAnHour,
      ephemeral_1h_input_tokens: writtenForAnHour,
    },
    output_tokens: counts.output,
  };
  const ordinaryStop = toolCalls.length > 0 ? "tool_use" : "end_turn";
  const ending = { stop_reason: stop ? STOP_REASONS[stop] : ordinaryStop, stop_sequence: null };
  const json = {
    ...{ id: `msg_${nonce()}`, type: "message", role: "assistant", model, content, ...ending, usage },
    ...(thinking.dropped.length > 0 && { input_transformations: thinking.dropped }),
  };
  const opening = { ...json, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  const events = [
    { type: "message_start", message: opening },
    { type: "ping" },
    ...content.flatMap(blockEvents),
    { type: "message_delta", delta: ending, usage: { output_tokens: counts.output } },
    { type: "message_stop" },
  ];
  return { json, events };
}

function blockEvents(block: Wire, index: number): Wire[] {
  const [empty, deltas] = splitBlock(block);
  return [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

function splitBlock(block: Wire): [empty: Wire, deltas: Wire[]] {
  if (block.type === "text") return [{ text: "" }, deltasOf(block.text).map((text) => ({ type: "text_delta", text }))];
  if (block.type === "tool_use") {
    const pieces = deltasOf(JSON.stringify(block.input));
    return [{ input: {} }, pieces.map((partial_json) => ({ type: "input_json_delta", partial_json }))];
  }
  const deltas = deltasOf(block.thinking).map((thinking) => ({ type: "thinking_delta", thinking }));
  return [{ thinking: "", signature: "" }, [...deltas, { type: "signature_delta", signature: block.signature }]];
}
