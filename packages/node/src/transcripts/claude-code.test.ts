import { describe, expect, test } from "vitest";
import { claude, jsonl, outline, RECORDS, text } from "./fixtures/samples.ts";
import { parseTranscript } from "./read.ts";

const { user, assistant, call, result, attachment, boundary } = claude;
const read = (records, history = "live") => parseTranscript(Buffer.from(jsonl(records)), { history });
const lines = (records, history = "live") => outline(read(records, history).request.messages);
const positions = (transcript) => transcript.requests.map((request) => request.messages);
const opening = [user("u1", null, "Go"), assistant("a1", "u1", "m1", text("One"))];

describe("the tree", () => {
  test("parallel calls keep all their results, and count as one request with the final output", () => {
    const transcript = read([
      user("u1", null, "Go"),
      assistant("a1", "u1", "m1", call("t1")),
      assistant("a2", "a1", "m1", call("t2"), { output: 40 }),
      result("r2", "a2", "t2"),
      user("k", "r2", "Base directory for this skill: /x", { isMeta: true }),
      result("r1", "a1", "t1"),
      assistant("a3", "r1", "m2", text("Done")),
    ]);
    expect(outline(transcript.request.messages)).toEqual([
      "user: Go",
      "assistant: tool_use t1 | tool_use t2",
      "user: result t1 | result t2 | Base directory for this skill: /x",
      "assistant: Done",
    ]);
    expect(transcript).toMatchObject({ notes: [], sessionId: "s1", cwd: "/shop", model: "claude-opus-4-6" });
    expect(transcript.requests).toMatchObject([{ messages: 1, usage: { output: 40 } }, { messages: 3 }]);
  });

  const rewound = [
    ...opening,
    user("u2", "a1", "Left"),
    assistant("a2", "u2", "m2", text("L")),
    user("u3", "a1", "Right"),
    assistant("a3", "u3", "m3", text("R")),
  ];

  test("a rewind drops the abandoned branch, whose request still counts", () => {
    expect(lines(rewound).slice(2)).toEqual(["user: Right", "assistant: R"]);
    expect(positions(read(rewound))).toEqual([1, undefined, 3]);
  });

  test("the leaf that the host names last picks the branch, but never cuts the newest short", () => {
    expect(lines([...rewound, { type: "last-prompt", leafUuid: "a2" }]).at(-1)).toBe("assistant: L");
    expect(lines([...rewound, { type: "last-prompt", leafUuid: "a1" }]).at(-1)).toBe("assistant: R");
  });

  test("a missing parent or a cycle loses nothing", () => {
    expect(lines([...opening, user("u2", "gone", "More")])).toHaveLength(3);
    expect(lines([user("u1", "a1", "Go"), opening[1]])).toEqual(["user: Go", "assistant: One"]);
  });

  test("sidechains stay out of the main thread, and are the thread in a file of their own", () => {
    const side = [
      user("x1", null, "Search", { isSidechain: true }),
      assistant("x2", "x1", "m9", text("Found"), { isSidechain: true, model: "claude-haiku-4-5" }),
    ];
    expect(lines([...opening, ...side])).toEqual(["user: Go", "assistant: One"]);
    expect(read([...opening, ...side])).toMatchObject({
      model: "claude-opus-4-6",
      requests: [{ subagent: false }, { subagent: true }],
    });
    expect(read(side).requests).toMatchObject([{ subagent: false, messages: 1 }]);
  });

  test("a chain of 50,000 messages", () => {
    const records = Array.from({ length: 50_000 }, (_, n) =>
      n % 2 ? assistant(`${n}`, `${n - 1}`, `m${n}`, text("A")) : user(`${n}`, n ? `${n - 1}` : null, "U"),
    );
    expect(read(records).request.messages).toHaveLength(50_000);
  });
});

test("only what the user typed or queued is left unwrapped", () => {
  const records = [
    ...opening,
    user("1", "a1", "Expanded command", { isMeta: true }),
    attachment("2", "1", { type: "queued_command", commandMode: "prompt", prompt: "Use tabs" }),
    attachment("3", "2", { type: "queued_command", commandMode: "task-notification", prompt: "Build over" }),
    attachment("4", "3", { type: "date" }, { rendered: [{ content: "<system-reminder>Monday</system-reminder>" }] }),
    attachment("5", "4", { type: "prompt_snapshot" }),
    user("6", "5", "[Request interrupted by user]"),
  ];
  expect(lines(records)[2].split(" | ")).toEqual([
    "user: <system-reminder>Expanded command</system-reminder>",
    "Use tabs",
    "<system-reminder>Build over</system-reminder>",
    "<system-reminder>Monday</system-reminder>",
    "<system-reminder>[Request interrupted by user]</system-reminder>",
  ]);
});

test("a host's text in an unknown tag is wrapped, and a slash command's expansion stays as it was sent", () => {
  const records = [
    user("1", null, "<command-message>ship</command-message>"),
    user("2", "1", "Commit and push", { isMeta: true }),
    user("3", "2", "<news>Merged</news>", { isMeta: true }),
  ];
  expect(lines(records)[0].split(" | ").slice(1)).toEqual([
    "Commit and push",
    "<system-reminder><news>Merged</news></system-reminder>",
  ]);
});

test("repairs are made and reported by line", () => {
  const transcript = read([
    assistant("a0", null, "m1", text(" ")),
    assistant("a1", "a0", "m1", call("t1")),
    result("r0", "a1", "other"),
    assistant("a2", "r0", "m2", { type: "thinking", thinking: "Hm", signature: "s" }),
    assistant("a3", "a2", "m3", text("API Error"), { model: "<synthetic>", isApiErrorMessage: true, input: 0 }),
    assistant("a4", "a3", "m4", call("t1")),
    result("r1", "a4", "t1"),
  ]);
  expect(outline(transcript.request.messages)).toEqual([
    expect.stringMatching(/^user: <system-reminder>/),
    "assistant: tool_use t1",
    "user: result t1",
    "assistant: tool_use t1_1",
    "user: result t1_1",
  ]);
  expect(transcript.request.messages[4].content[0].content).toBe("ok");
  expect(transcript.notes).toEqual([
    "line 3: a tool result has no call; left it out",
    "line 4: a response has no text and no tool call; left it out",
    "line 6: a tool call's id is used twice; gave it a new one",
    "line 1: no prompt comes before the first response; added a placeholder",
    "line 1: a tool call has no result; added one that says so",
  ]);
});

describe("compaction", () => {
  const dropped = [
    "user: Fix the café page",
    "assistant: thinking | tool_use t1",
    "user: result t1 | Add no dependencies",
  ];
  const rest = ["assistant: Fixed.", "user: Now the menu", "assistant: Done."];

  test("live history is the summary, the preserved messages and what followed", () => {
    const transcript = read(RECORDS.claude);
    expect(outline(transcript.request.messages)).toEqual(["user: Summary so far", ...rest]);
    expect(outline(transcript.earlier)).toEqual(dropped);
    expect(positions(transcript)).toEqual([undefined, undefined, 3]);
    expect(transcript.hostCompactions).toBe(1);
  });

  test("full history has no summary and nothing twice", () => {
    expect(lines(RECORDS.claude, "full")).toEqual([...dropped, ...rest]);
    expect(positions(read(RECORDS.claude, "full"))).toEqual([1, 3, 5]);
  });

  test("a preserved segment without a list", () => {
    const preservedSegment = { headUuid: "a3", tailUuid: "a3", anchorUuid: "s1" };
    expect(lines(RECORDS.claude.with(6, boundary("b1", "a3", { preservedSegment })))).toEqual(lines(RECORDS.claude));
  });

  test("a mod's copies are live once and in the full history once", () => {
    const records = [
      user("u1", null, "Go"),
      assistant("a1", "u1", "m1", call("t1")),
      result("r1", "a1", "t1"),
      user("u2", "r1", "Waiting"),
      boundary("b", "u2"),
      user("d", "b", "Digest"),
      assistant("a1c", "d", "m1", call("t1"), { input: 0 }),
      result("r1c", "a1", "t1"),
      user("u2c", "r1c", "Waiting"),
      user("u3", "u2c", "New"),
      assistant("a2", "u3", "m2", text("Done")),
    ];
    const tail = ["assistant: tool_use t1", "user: result t1 | Waiting | New", "assistant: Done"];
    expect(lines(records)).toEqual(["user: Digest", ...tail]);
    expect(lines(records, "full")).toEqual(["user: Go", ...tail]);
    expect(outline(read(records).earlier)).toEqual(["user: Go"]);
    expect(positions(read(records))).toEqual([undefined, 3]);
  });
});
