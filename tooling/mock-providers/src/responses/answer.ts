import type { MockUsage, Reply, ToolCall, Wire } from "../types.ts";
import { type Answer, deltasOf, inputText, nonce } from "../wire-format.ts";
import { itemId, sealReasoning } from "./reasoning.ts";

const INCOMPLETE = { length: "max_output_tokens", window: "max_output_tokens", refusal: "content_filter" };

/** A response that has only begun. */
export function emptyResponse(model: string): Wire {
  const head = { id: `resp_${nonce()}`, object: "response", created_at: Math.floor(Date.now() / 1000), model };
  return { ...head, status: "in_progress", error: null, incomplete_details: null, output: [], usage: null };
}

/** A reply as a Responses response. Asked to compact, it wraps the reply's text in one opaque item. */
export function answerResponse(reply: Reply, counts: MockUsage, model: string, compacts: boolean): Answer {
  const encrypted_content = Buffer.from(reply.text ?? "").toString("base64");
  const output = compacts ? [{ type: "compaction", id: `cmp_${nonce()}`, encrypted_content }] : outputOf(reply);
  const input_tokens = counts.input + counts.cacheRead + counts.cacheWrite;
  const opening = emptyResponse(model);
  const json = {
    ...opening,
    status: reply.stop ? "incomplete" : "completed",
    incomplete_details: reply.stop ? { reason: INCOMPLETE[reply.stop] } : null,
    output,
    usage: {
      input_tokens,
      input_tokens_details: { cached_tokens: counts.cacheRead, cache_write_tokens: counts.cacheWrite },
      output_tokens: counts.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input_tokens + counts.output,
    },
  };
  const events = [
    { type: "response.created", response: opening },
    { type: "response.in_progress", response: opening },
    ...output.flatMap(itemEvents),
    { type: `response.${json.status}`, response: json },
  ];
  return { json, events: events.map((event, sequence_number) => ({ ...event, sequence_number })) };
}

function outputOf({ thinking, text, toolCalls = [] }: Reply): Wire[] {
  const response = nonce();
  const items: [kind: string, item: Wire][] = [];
  if (thinking !== undefined) {
    const summary = thinking ? [{ type: "summary_text", text: thinking }] : [];
    items.push(["rs", { type: "reasoning", summary, encrypted_content: sealReasoning(response) }]);
  }
  if (text) {
    const content = [{ type: "output_text", text, annotations: [] }];
    items.push(["msg", { type: "message", role: "assistant", status: "completed", content }]);
  }
  items.push(...toolCalls.map(callItem));
  return items.map(([kind, item], index) => ({ id: itemId(kind, response, index, thinking !== undefined), ...item }));
}

function callItem(call: ToolCall): [kind: string, item: Wire] {
  const { id = `call_${nonce()}`, name, namespace, input } = call;
  const common = { call_id: id, name, namespace, status: "completed" };
  return typeof input === "string"
    ? ["ctc", { type: "custom_tool_call", ...common, input }]
    : ["fc", { type: "function_call", ...common, arguments: inputText(call) }];
}

function itemEvents(item: Wire, output_index: number): Wire[] {
  const [empty, inner] = splitItem(item);
  return [
    { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
    ...inner.map((event) => ({ ...event, item_id: item.id, output_index })),
    { type: "response.output_item.done", output_index, item },
  ];
}

function splitItem(item: Wire): [empty: Wire, events: Wire[]] {
  const status = "in_progress";
  switch (item.type) {
    case "reasoning": {
      const events = partEvents("reasoning_summary_part", "reasoning_summary_text", item.summary[0]);
      // As from the real API, only the finished item's encrypted content is fit to send back.
      const empty = { summary: [], encrypted_content: item.encrypted_content.slice(0, 30) };
      return [empty, events.map((event) => ({ ...event, summary_index: 0 }))];
    }
    case "message": {
      const events = partEvents("content_part", "output_text", item.content[0]);
      return [{ status, content: [] }, events.map((event) => ({ ...event, content_index: 0 }))];
    }
    case "function_call":
      return [{ status, arguments: "" }, textEvents("function_call_arguments", "arguments", item.arguments)];
    case "custom_tool_call":
      return [{ status, input: "" }, textEvents("custom_tool_call_input", "input", item.input)];
    default:
      return [{}, []];
  }
}

function partEvents(partName: string, textName: string, part: Wire | undefined): Wire[] {
  if (!part) return [];
  return [
    { type: `response.${partName}.added`, part: { ...part, text: "" } },
    ...textEvents(textName, "text", part.text),
    { type: `response.${partName}.done`, part },
  ];
}

function textEvents(name: string, field: string, text: string): Wire[] {
  const deltas = deltasOf(text).map((delta) => ({ type: `response.${name}.delta`, delta }));
  return [...deltas, { type: `response.${name}.done`, [field]: text }];
}
