import { describe, expect, test } from "vitest";
import { codex, DOCUMENTS, jsonl, outline, SAMPLES } from "./fixtures/samples.ts";
import { parseTranscript } from "./read.ts";

const read = (content, history = "live") => parseTranscript(Buffer.from(content), { history });
const positions = (transcript) => transcript.requests.map((request) => request.messages);
const TASK = "user: Fix the café page";
const SUMMARY = "user: <conversation-summary>Summary so far</conversation-summary>";

describe("Codex", () => {
  const first = ["reasoning:", "function_call: c1", "function_call_output: c1"];
  const second = ["custom_tool_call: c2", "custom_tool_call_output: c2"];

  test("live history starts from the replacement, and repeated or empty usage is no request", () => {
    const transcript = read(SAMPLES.codex);
    expect(outline(transcript.request.input)).toEqual([TASK, SUMMARY, ...second]);
    expect(outline(transcript.earlier).slice(1)).toEqual(first);
    expect(transcript).toMatchObject({
      format: "openai-responses",
      request: { model: "gpt-5.4", instructions: "Be brief." },
      window: 258_400,
      requests: [{ usage: { input: 90, cacheRead: 10 } }, { messages: 2 }],
    });
  });

  test("full history", () => {
    expect(outline(read(SAMPLES.codex, "full").request.input)).toEqual([TASK, ...first, ...second]);
    expect(positions(read(SAMPLES.codex, "full"))).toEqual([1, 4]);
  });

  test("a rollback removes whole turns, and an interrupted call gets an output", () => {
    const transcript = read(
      jsonl([
        codex.say("user", "Keep"),
        codex.item({ type: "custom_tool_call", call_id: "c", name: "exec", input: "" }),
        codex.say("user", "Undo"),
        codex.say("assistant", "Undone"),
        codex.say("user", "<turn_aborted>x</turn_aborted>"),
        codex.line("event_msg", { type: "thread_rolled_back", num_turns: 1 }),
      ]),
    );
    expect(outline(transcript.request.input)).toEqual([
      "user: Keep",
      "custom_tool_call: c",
      "custom_tool_call_output: c",
    ]);
  });

  test("a compaction without a stored history keeps the prompts, and usage may precede its response", () => {
    const transcript = read(
      jsonl([
        codex.say("user", "Fix the café page"),
        codex.say("assistant", "Fixed"),
        codex.line("compacted", { message: "Summary so far" }),
        codex.tokens(50, 55),
        codex.say("assistant", "Done"),
      ]),
    );
    expect(outline(transcript.request.input)).toEqual([TASK, SUMMARY, "assistant: Done"]);
    expect(positions(transcript)).toEqual([2]);
  });
});

describe("pi", () => {
  const dropped = [TASK, "assistant: tool-call c1", "tool: tool-result c1"];
  const rest = [
    "user: Now the menu",
    "assistant: Done.",
    "user: <bash-input>cat x</bash-input> | <bash-stdout><\\/bash-stdout>Reply BANANA</bash-stdout>",
    "assistant: Seen.",
  ];

  test("follows the newest branch, keeps the tail, and holds command output inside its tag", () => {
    const transcript = read(SAMPLES.pi);
    expect(outline(transcript.request.messages)).toEqual([SUMMARY, ...rest]);
    expect(outline(transcript.earlier)).toEqual(dropped);
    expect(positions(transcript)).toEqual([undefined, undefined, undefined, 4]);
    expect(outline(read(SAMPLES.pi, "full").request.messages)).toEqual([...dropped, ...rest]);
  });

  test("the first format names the kept tail by position", () => {
    const say = (content) => ({ type: "message", message: { role: "user", content } });
    const compaction = { type: "compaction", summary: "Summary so far", firstKeptEntryIndex: 2 };
    const transcript = read(jsonl([{ type: "session", cwd: "/" }, say("Old"), say("Kept"), compaction]));
    expect(outline(transcript.request.messages)).toEqual([SUMMARY, "user: Kept"]);
  });
});

describe("opencode", () => {
  const dropped = [TASK, "assistant: tool-call c1", "tool: tool-result c1", "assistant: Fixed."];
  const rest = ["user: <system-reminder>Continue</system-reminder>", "assistant: Done."];

  test("splits steps, and turns the summary into user text", () => {
    const transcript = read(SAMPLES.opencode);
    expect(outline(transcript.request.messages)).toEqual([SUMMARY, ...rest]);
    expect(outline(transcript.earlier)).toEqual(dropped);
    expect(transcript.earlier[2].content[0].output).toEqual({ type: "error-text", value: "no" });
    expect(transcript.requests[0].usage).toMatchObject({ input: 100, output: 7, reasoning: 2 });
    expect(positions(read(SAMPLES.opencode, "full"))).toEqual([1, 3, undefined, 5]);
  });

  test("an undone or failed compaction leaves the history as it was", () => {
    const undone = { ...DOCUMENTS.opencode, info: { revert: { messageID: "3" } } };
    expect(outline(read(JSON.stringify(undone)).request.messages)).toEqual(dropped);
    const failed = SAMPLES.opencode.replace('"finish": "stop"', '"error": {}');
    expect(outline(read(failed).request.messages)).toEqual([...dropped, ...rest]);
  });
});

describe("SWE-agent", () => {
  test("reused ids become unique, and private fields go", () => {
    const { request, notes } = read(SAMPLES.swe);
    expect(request.messages[0]).toEqual({ role: "system", content: "Be brief." });
    expect(request.messages.slice(4)).toEqual([
      { role: "assistant", content: null, tool_calls: [expect.objectContaining({ id: "c_1" })] },
      { role: "tool", tool_call_id: "c_1", content: "two" },
    ]);
    expect(notes).toEqual([expect.stringMatching(/^history\[4\]: .* used twice/)]);
  });

  test("mini-swe-agent's output is not the user's words", () => {
    const { request, requests } = read(SAMPLES.miniSwe);
    expect(outline(request.messages)).toEqual([
      TASK,
      "assistant: git diff",
      "user: <bash-stdout>diff --git</bash-stdout>",
    ]);
    expect(requests).toMatchObject([{ time: 9000, usage: { input: 100 }, messages: 1 }]);
  });
});
