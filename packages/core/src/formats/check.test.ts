import { describe, expect, test } from "vitest";
import { run, says, step } from "../fixtures/beats.ts";
import { messagesOf, render } from "../fixtures/render.ts";
import { check, compact, createSession, FORMATS } from "../index.ts";

const text = (value = "Hi.", more = {}) => ({ type: "text", text: value, ...more });
const message =
  (role) =>
  (...content) => ({ role, content });
const [user, assistant, system, tool] = ["user", "assistant", "system", "tool"].map(message);
const U = user(text());
const A = assistant(text());

/** Each row is a name, a request, and the position and wording of its one problem. A valid request has neither. */
function rules(format, rows) {
  describe(format, () => {
    test.each(rows)("%s", (_, request, index, wording) => {
      const expected = wording ? [{ index, message: expect.stringMatching(wording) }] : [];
      expect(check(request, { format })).toMatchObject(expected);
    });
  });
}

const use = (id) => ({ type: "tool_use", id, name: "ls", input: {} });
const result = (id, content = "ok") => ({ type: "tool_result", tool_use_id: id, content });
const marked = (ttl) => text("Hi.", { cache_control: { type: "ephemeral", ttl } });
const thinking = { type: "thinking", thinking: "", signature: "c2ln" };
const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };
const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
const loading = [U, assistant(use("a")), user(result("a", [{ type: "tool_reference", tool_name: "grep" }]))];

rules("anthropic", [
  ["parallel results in any order", [U, assistant(use("a"), use("b")), user(result("b"), result("a"), text())]],
  ["a response in two messages", [U, assistant(use("a")), assistant(use("b")), user(result("a")), user(result("b"))]],
  ["a call still pending", [U, assistant(use("a"))]],
  ["a call without a result", [U, assistant(use("a")), U], 1, /call a has no result/],
  ["one of two results missing", [U, assistant(use("a"), use("b")), user(result("a")), A], 1, /call b has no/],
  ["a result without a call", [U, A, user(result("a"))], 2, /result a has no call/],
  ["a result given twice", [U, assistant(use("a")), user(result("a"), result("a"))], 2, /no call/],
  ["an id used twice", [U, assistant(use("a")), user(result("a")), assistant(use("a"))], 3, /used twice/],
  ["an empty message", [user()], 0, /empty/],
  ["blank text", [user(text(" \n"))], 0, /text block is empty/],
  ["empty but signed thinking", [U, assistant(thinking, text()), U]],
  ["unsigned thinking", [U, assistant({ ...thinking, signature: "" }, text())], 1, /unsigned/],
  ["a marker on thinking", [U, assistant({ ...thinking, cache_control: {} }, text())], 1, /cache marker/],
  ["four markers", { system: [marked("1h")], messages: [user(marked(), marked(), marked())] }],
  ["a fifth at the top level", { cache_control: {}, messages: [user(...Array(4).fill(marked()))] }, 0, /more than 4/],
  [
    "a fifth inside a result",
    [user(...Array(4).fill(marked())), assistant(use("a")), user(result("a", [marked()]))],
    2,
    /more than 4/,
  ],
  ["a long marker after a short one", [user(marked("5m"), marked("1h"))], 0, /one-hour/],
  ["system messages between user and response", [U, system(text()), A, U, system(text())]],
  ["a system message of settings alone", [U, { ...system(), output_config: { effort: "low" } }]],
  ["a system message after a server tool", [U, assistant(search, found), system(text()), A]],
  ["a system message first", [system(text()), A], 0, /does not follow a user/],
  ["a system message after a response", [U, A, system(text())], 2, /does not follow a user/],
  ["a system message before a user's", [U, system(text()), U], 1, /not followed by a response/],
  ["results while a server tool runs", [U, assistant(search, use("a")), user(result("a"))]],
  ["text while a server tool runs", [U, assistant(search, use("a")), user(result("a"), text())], 2, /server tool/],
  ["a client's result for a server tool", [U, assistant(search), user(result("srvtoolu_1"))], 2, /no call/],
  ["a reference to a defined tool", { tools: [{ name: "grep" }], messages: loading }],
  ["a reference to an unknown tool", { tools: [{ name: "ls" }], messages: loading }, 2, /grep is not defined/],
  ["unknown blocks", [user({ type: "new" }), assistant({ type: "newer", id: "x" }), U]],
  ["a thread that the server holds", { thread: { type: "continue" }, messages: [user(result("a"))] }],
]);

test("anthropic: text before a result parts it from its call", () => {
  expect(check([U, assistant(use("a")), user(text(), result("a"))]).map(({ index }) => index)).toEqual([1, 2]);
});

const calling = (...ids) => ({
  role: "assistant",
  content: null,
  tool_calls: ids.map((id) => ({ id, type: "function", function: { name: "ls", arguments: "{}" } })),
});
const answer = (id) => ({ role: "tool", tool_call_id: id, content: "" });

rules("openai-chat", [
  ["a message for each call", [system(text()), U, calling("a", "b"), answer("a"), answer("b"), U]],
  ["an id reused in a later step", [U, calling("a"), answer("a"), calling("a"), answer("a")]],
  ["a refusal", [U, { role: "assistant", content: null, refusal: "No." }, U]],
  ["a call without a result", [U, calling("a", "b"), answer("a"), U], 1, /call b has no result/],
  ["a response between call and result", [U, calling("a"), A], 1, /call a has no result/],
  ["a result without a call", [U, A, answer("a")], 2, /no call/],
  ["an id twice in one response", [U, calling("a", "a"), answer("a"), answer("a")], 1, /used twice/],
  ["no content", [U, { role: "assistant", content: null }], 1, /empty/],
]);

const item = (type, call_id) => ({ type, call_id, name: "ls", arguments: "{}", output: "ok" });
const reasoning = { type: "reasoning", summary: [], encrypted_content: "ZW5j" };

rules("openai-responses", [
  ...["function", "custom_tool", "shell", "local_shell", "apply_patch"].flatMap((kind) => [
    [
      `a ${kind} call and its output, apart`,
      [U, reasoning, item(`${kind}_call`, "a"), U, item(`${kind}_call_output`, "a")],
    ],
    [`a ${kind} call alone`, [U, item(`${kind}_call`, "a"), U], 1, /no result/],
    [`a ${kind} output alone`, [U, item(`${kind}_call_output`, "a")], 1, /no call/],
  ]),
  ["reasoning without what followed it", [U, reasoning, U], 1, /reasoning item/],
  ["a compaction trigger that is last", [U, { type: "compaction_trigger" }]],
  ["a compaction trigger that is not", [{ type: "compaction_trigger" }, U], 0, /not last/],
  ["a string as the input", { input: "Hi." }],
  ["a history on the server", { previous_response_id: "r", input: [item("function_call_output", "a")] }],
]);

const toolCall = (toolCallId, more) => ({ type: "tool-call", toolCallId, toolName: "ls", input: {}, ...more });
const toolResult = (toolCallId) => ({ type: "tool-result", toolCallId, output: { type: "json", value: [] } });

rules("ai-sdk", [
  ["a call and its result", [U, assistant(toolCall("a")), tool(toolResult("a")), U]],
  ["a tool that the provider ran", [U, assistant(toolCall("a", { providerExecuted: true }), toolResult("a")), U]],
  ["a call without a result", [U, assistant(toolCall("a")), U], 1, /no result/],
  ["a result without a call", [U, A, tool(toolResult("a"))], 2, /no call/],
  ["an empty message", [U, assistant()], 1, /empty/],
]);

test.each(FORMATS)("%s is told from a body and from a bare list", async (format) => {
  const body = render(format, [says("Go."), step(run("ls", "ok"))]);
  for (const request of [body, messagesOf(body)]) expect((await createSession().status(request)).format).toBe(format);
});

test("compact refuses a broken history, and names the message", async () => {
  const error = { code: "invalid_input", field: "messages[1]" };
  await expect(compact([U, assistant(use("a")), U])).rejects.toMatchObject(error);
  await expect(compact({ messages: [U, "Hi."] })).rejects.toMatchObject(error);
});

test("an unknown format is refused with the names of the known ones", async () => {
  await expect(compact([U], { format: "openai" })).rejects.toThrow(FORMATS.join(", "));
});
