import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { type MockProvider, startMockProvider } from "./index.ts";

let mock: MockProvider;
beforeEach(async () => {
  mock = await startMockProvider({ script: () => ({ thinking: "Hm.", toolCalls: [{ name: "read" }] }) });
});
afterEach(() => mock.close());

async function post(path, body, headers = {}) {
  const response = await fetch(mock.v1 + path, { method: "POST", body: JSON.stringify(body), headers });
  return { status: response.status, json: await response.json(), rule: mock.requests.at(-1).rejected?.rule };
}

const user = (...content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const task = { role: "user", content: "Go" };
const system = { role: "system", content: "Be brief" };
const said = { role: "assistant", content: "Done" };

describe("Anthropic", () => {
  const send = (messages, rest, headers) =>
    post("/messages", { model: "claude-opus-5-6", max_tokens: 10, messages, ...rest }, headers);
  const text = (text, ttl) => ({ type: "text", text, ...(ttl && { cache_control: { type: "ephemeral", ttl } }) });
  const call = (id) => ({ type: "tool_use", id, name: "read", input: {} });
  const result = (id, content = "ok") => ({ type: "tool_result", tool_use_id: id, content });
  const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };
  const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
  const loads = [task, assistant(call("a")), user(result("a", [{ type: "tool_reference", tool_name: "late" }]))];
  const late = { name: "late", defer_loading: true };
  const edits = (...edits) => ({ context_management: { edits } });
  const markers = (count) => [user(...Array(count).fill(text("x", "5m")))];

  test.each([
    ["malformed", []],
    ["malformed", [null]],
    ["malformed", [task], { max_tokens: undefined }],
    ["message_count", Array(100_001).fill(task)],
    ["unanswered_call", [task, assistant(call("a"), call("b")), user(result("a"))]],
    ["unanswered_call", [task, assistant(call("a"))]],
    ["orphan_result", [user(result("a"))]],
    ["orphan_result", [task, assistant(call("a")), user(result("a"), result("a"))]],
    ["orphan_result", [task, assistant(search), user(result("srvtoolu_1"))]],
    ["results_first", [task, assistant(call("a")), user(text("x"), result("a"))]],
    ["tool_id", [task, assistant(call("a")), user(result("a")), assistant(call("a")), user(result("a"))]],
    ["block_role", [user(call("a"))]],
    ["server_tool_pending", [task, assistant(search, call("a")), user(result("a"), text("x"))]],
    ["prefill", [task, said]],
    ["empty_text", [user(text(" \n"))]],
    ["empty_text", [task, assistant(call("a")), user(result("a", [text("")]))]],
    ["empty_content", [task, assistant(), task]],
    ["empty_content", [task, { role: "system", content: [] }]],
    ["empty_content", [assistant({ type: "compaction", content: "" }), task]],
    ["system_placement", [system, task]],
    ["system_placement", [task, said, system]],
    ["system_placement", [task, system, task]],
    ["system_content", [task, { role: "system", content: [{ type: "image" }] }]],
    ["tool_reference", loads, { tools: [{ name: "read" }] }],
    ["deferred_tools", [task], { tools: [late] }],
    ["cache_marker_count", markers(5)],
    ["cache_marker_count", markers(4), { cache_control: { type: "ephemeral" } }],
    ["cache_marker_order", [user(text("a", "5m"), text("b", "1h"))]],
    ["cache_marker_place", [task, assistant({ type: "redacted_thinking", data: "x", cache_control: {} }), task]],
    ["thinking_signature", [task, assistant({ type: "thinking", thinking: "", signature: "x" }), task]],
    ["block_binding", [task], { thinking: { type: "adaptive", block_binding: {} } }],
    ["context_management", [task], edits({ type: "clear_tool_uses_20250919" }, { type: "clear_thinking_20251015" })],
    ["context_management", [task], edits({ type: "compact_20260112", trigger: { value: 49_999 } })],
    ["context_management", [task], { ...edits(), compaction: { type: "summarize" } }],
  ])("rejects %s (%#)", async (rule, messages, rest) => {
    const json = { type: "error", error: { type: "invalid_request_error" } };
    expect(await send(messages, rest)).toMatchObject({ status: 400, rule, json });
    expect(mock.rejections).toHaveLength(1);
  });

  test.each([
    [[task, task, assistant(call("a")), assistant(call("b")), user(result("b")), user(result("a"), text("x"))]],
    [[task, system, said, task, { role: "system", content: [], output_config: { effort: "low" } }]],
    [[task, assistant(search, found), system]],
    [[task, assistant({ type: "from_the_future" }), task]],
    [loads, { tools: [{ name: "read" }, late] }],
    [markers(4)],
    [[task, said], { model: "claude-haiku-4-5" }],
    [[user(result("a"))], { thread: { type: "continue" } }],
  ])("accepts valid request %#", async (messages, rest) => {
    expect(await send(messages, rest)).toMatchObject({ status: 200, rule: undefined });
  });

  describe("thinking", () => {
    async function grow(messages, steps, rest) {
      for (let step = 0; step < steps; step++) {
        const { content } = (await send(messages, rest)).json;
        messages.push(assistant(...content), user(result(content[1].id)));
      }
      return messages;
    }
    const without = (messages, ...steps) =>
      messages.map((message, index) => (steps.includes((index - 1) / 2) ? assistant(message.content[1]) : message));
    const edited = (messages) => messages.with(2, user({ ...messages[2].content[0], content: "shorter" }));

    test("is bound to the messages, system prompt and tools before it", async () => {
      const history = await grow([task], 3);
      expect((await send(edited(history))).json.error.message).toMatch(/^messages.3.content.0: .*bound to a different/);
      expect((await send(history, { system: "New" })).rule).toBe("thinking_prefix");
      expect((await send(history, { tools: [{ name: "new" }] })).rule).toBe("thinking_prefix");
      expect((await send(edited(history), { model: "claude-opus-5" })).status).toBe(200);
      history[1].content[0].thinking = "Altered.";
      expect((await send(history)).rule).toBe("thinking_signature");
      mock.options.checkSignatures = false;
      expect((await send(history)).status).toBe(200);
    });

    test("ignores markers, key order, a string for a block, and unused deferred tools", async () => {
      const history = await grow([task], 2, { tools: [{ name: "read", description: "x" }] });
      const tools = [{ description: "x", name: "read" }, late];
      expect((await send(history.with(0, user(text("Go", "5m"))), { tools })).status).toBe(200);
    });

    test("must be an unbroken run, and stay out once it is out", async () => {
      const history = await grow([task], 3);
      for (const steps of [[0], [2], [0, 1, 2]]) expect((await send(without(history, ...steps))).status).toBe(200);
      expect((await send(without(history, 1))).rule).toBe("thinking_run");
      const later = await grow(without(history, 0), 1);
      expect((await send(later.with(1, history[1]))).rule).toBe("thinking_run");
    });

    test("made after an edit is valid only with that edit", async () => {
      const history = without(await grow([task], 2), 0, 1);
      const later = await grow(edited(history), 1);
      expect((await send(later)).status).toBe(200);
      expect((await send(later.with(2, history[2]))).rule).toBe("thinking_prefix");
    });

    test("is dropped and listed under drop_block", async () => {
      const thinking = { type: "adaptive", block_binding: { prefix_mismatch_behavior: "drop_block" } };
      const headers = { "anthropic-beta": "thinking-binding-controls-2026-08-01" };
      const { json } = await send(edited(await grow([task], 2)), { thinking }, headers);
      expect(json.input_transformations).toMatchObject([{ path: "messages.3.content.0" }]);
    });
  });
});

describe("Chat", () => {
  const calls = (...ids) => ({ role: "assistant", tool_calls: ids.map((id) => ({ id, function: { name: "read" } })) });
  const result = (id) => ({ role: "tool", tool_call_id: id, content: "ok" });
  const send = (messages) => post("/chat/completions", { model: "gpt-5.5", messages });

  test.each([
    ["malformed", [{ role: "model", content: "x" }]],
    ["empty_content", [task, { role: "assistant", content: null }, task]],
    ["empty_content", [task, calls(), task]],
    ["unanswered_call", [task, calls("a", "b"), result("a")]],
    ["unanswered_call", [task, calls("a"), task, result("a")]],
    ["orphan_result", [task, result("a")]],
    ["tool_id", [task, calls("a", "a"), result("a")]],
  ])("rejects %s (%#)", async (rule, messages) => {
    const json = { error: { type: "invalid_request_error", param: "messages" } };
    expect(await send(messages)).toMatchObject({ status: 400, rule, json });
  });

  test.each(["deepseek", "openrouter", "gemini"])("as %s, wants its fields back", async (vendor) => {
    mock.options.chatVendor = vendor;
    const { message } = (await send([task])).json.choices[0];
    const { id } = message.tool_calls[0];
    expect((await send([task, message, result(id)])).status).toBe(200);
    expect((await send([task, calls(id), result(id)])).rule).toBe("vendor_field");
    expect((await send([system, message, result(id)])).rule).toBe(vendor === "gemini" ? "call_placement" : undefined);
  });
});

describe("Responses", () => {
  const send = (input) => post("/responses", { model: "gpt-6.2-sol", store: false, input });
  async function step() {
    const [reasoning, call] = (await send([task])).json.output;
    return { reasoning, call, output: { type: "function_call_output", call_id: call.call_id, output: "ok" } };
  }

  test.each([
    ["unanswered_call", (a) => [a.reasoning, a.call]],
    ["unanswered_call", () => [{ type: "apply_patch_call", call_id: "a" }]],
    ["orphan_result", (a) => [a.output]],
    ["orphan_result", (a) => [a.reasoning, a.call, { ...a.output, type: "custom_tool_call_output" }]],
    ["reasoning_missing", (a) => [a.call, a.output]],
    ["reasoning_alone", (a) => [a.reasoning, task]],
    ["reasoning_alone", (a, b) => [a.reasoning, b.reasoning, b.call, b.output]],
    ["reasoning_shape", (a) => [{ ...a.reasoning, summary: undefined }, a.call, a.output]],
    ["reasoning_shape", (a) => [{ ...a.reasoning, content: [{ text: "x" }] }, a.call, a.output]],
    ["reasoning_content", (a) => [{ ...a.reasoning, encrypted_content: "cut" }, a.call, a.output]],
    ["reasoning_content", (a) => [{ ...a.reasoning, encrypted_content: undefined }, a.call, a.output]],
    ["duplicate_item", (a) => [a.reasoning, a.call, a.output, a.reasoning]],
    ["compaction_trigger", () => [{ type: "compaction_trigger" }, task]],
    ["malformed", () => [assistant({ type: "input_text", text: "x" })]],
  ])("rejects %s (%#)", async (rule, itemsOf) => {
    const json = { error: { type: "invalid_request_error" } };
    expect(await send([task, ...itemsOf(await step(), await step())])).toMatchObject({ status: 400, rule, json });
  });

  test("accepts items without ids, unknown items and edited outputs", async () => {
    const { reasoning, call, output } = await step();
    const bare = [reasoning, call].map((item) => ({ ...item, id: undefined }));
    expect((await send([task, ...bare, output, { type: "configuration_update" }])).status).toBe(200);
    expect((await send([task, reasoning, call, { ...output, output: "shorter" }])).status).toBe(200);
  });

  test("answers a compaction trigger with one opaque item", async () => {
    expect((await send([task, { type: "compaction_trigger" }])).json.output).toMatchObject([{ type: "compaction" }]);
  });
});
