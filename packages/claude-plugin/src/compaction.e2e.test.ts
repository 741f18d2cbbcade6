import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTidemark } from "@tidemark/testing";
import { expect, test } from "vitest";
import { converse, DIGEST, installed, isSummaryRequest, logs, play, TASK } from "./fixtures/scenario.ts";
import { RECALL_TOOL_NAME } from "./names.ts";

const AT_60K = { compaction: { threshold_tokens: 60_000 } };
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const drops = (requests) => requests.filter(({ tokens }, at) => tokens < requests[at - 1]?.tokens);
const recallCall = (query) => ({ toolCalls: [{ name: RECALL_TOOL_NAME, input: { query } }] });

test("the installed plugin is valid", async () => {
  const { claude } = await installed();
  const result = await claude.run(["plugin", "validate", join(claude.home, ".claude", "skills", "tidemark")]);
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("Validation passed") });
});

test("a long tool loop is compacted with no summary request, resumes small, and recalls", async () => {
  const { mock, say } = await installed(AT_60K);
  await say("/tidemark:pin Deploy on port 8081 only");
  play(mock, logs(24));
  const loop = await say(TASK, "--continue");
  expect(loop).toHaveLength(25);
  expect(loop.filter(isSummaryRequest)).toEqual([]);
  expect(drops(loop).length).toBeGreaterThanOrEqual(2);
  expect(loop.filter(({ prefix }) => prefix === "changed")).toEqual(drops(loop));
  const last = loop.at(-1);
  expect(last.text.split(TASK)).toHaveLength(2);
  expect(last.text).toContain("<pinned>\nDeploy on port 8081 only\n</pinned>");

  // Claude Code sends its listings of tools and skills afresh.
  const listings = 6000;
  for (const fork of [[], ["--fork-session"]]) {
    const [resumed] = await say("Go on", "--continue", ...fork);
    expect(resumed.text).toContain(DIGEST);
    expect(resumed.tokens).toBeLessThan(last.tokens + listings);
  }
  play(mock, [recallCall("marker701x")]);
  const [, answered] = await say("What was in the second log?", "--continue");
  expect(answered.toolResults[0].text).toContain("log 1 line 250 is fine");
});

test.each([[[]], [["--fork-session"]]])("after /compact, the first request of a resume %j is small", async (fork) => {
  const { mock, say } = await installed();
  play(mock, logs(8));
  const before = (await say(TASK)).at(-1);
  expect(await say("/compact the second log", "--continue")).toHaveLength(0);
  const [resumed] = await say("Go on", "--continue", ...fork);
  expect(resumed.text).toContain(DIGEST);
  expect(resumed.tokens).toBeLessThan(before.tokens - 20_000);
});

test("an image in the newest step survives a compaction and a resume", async () => {
  const { mock, claude, say } = await installed({ compaction: { keep_tokens: 8000 } });
  const file_path = join(claude.cwd, "dot.png");
  writeFileSync(file_path, Buffer.from(PIXEL, "base64"));
  const toolCalls = [
    { name: "Read", input: { file_path } },
    { name: "Bash", input: { command: "echo beside" } },
  ];
  play(mock, [...logs(8), { thinking: "Look.", toolCalls, usage: { input: 500_000 } }]);
  const loop = await say(TASK);
  for (const request of [loop.at(-1), ...(await say("Go on", "--continue"))]) {
    expect(request.text).toContain(DIGEST);
    expect(request.raw.toString()).toContain('"type":"image"');
    expect(request.tokens).toBeLessThan(loop.at(-2).tokens - 20_000);
  }
});

test("a prompt that is waiting when the compaction comes is sent once, and project rules stay", async () => {
  const { mock, claude, say } = await installed({ compaction: { keep_tokens: 8000 } });
  writeFileSync(join(claude.cwd, "CLAUDE.md"), "PROJECT-RULE");
  play(mock, [...logs(6), { text: "Surveyed.", usage: { input: 500_000 } }]);
  await say(TASK);
  const [request, ...more] = await say("WAITING-PROMPT", "--continue");
  expect(more).toEqual([]);
  expect(request.text).toMatch(/PROJECT-RULE.*<tidemark-digest.*Surveyed\..*WAITING-PROMPT/s);
  expect(request.text.split("WAITING-PROMPT")).toHaveLength(2);
});

test("what the user rewound stays out of the compaction", async () => {
  const { mock, say, transcript } = await installed();
  play(mock, logs(8));
  await say(TASK);
  const records = readFileSync(transcript(), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  await say("TAKEN-BACK", "--continue");
  const { sessionId, uuid } = records.findLast(({ type }) => type === "assistant");
  await say("/compact", "--resume", sessionId, "--resume-session-at", uuid);
  const [resumed] = await say("Go on", "--continue");
  expect(resumed.text).toContain(DIGEST);
  expect(resumed.text).not.toContain("TAKEN-BACK");
});

test("a deny rule stops recall", async () => {
  const { mock, say } = await installed();
  play(mock, [recallCall("anything")]);
  const [, answered] = await say(TASK, "--settings", JSON.stringify({ permissions: { deny: [RECALL_TOOL_NAME] } }));
  expect(answered.toolResults[0].text).toMatch(/denied|No such tool/i);
});

test("a session with no transcript, and an overflow, are compacted too", async () => {
  const { mock, say } = await installed();
  mock.options.window = 60_000;
  play(mock, logs(10));
  const requests = await say(TASK, "--no-session-persistence");
  expect(mock.rejections.splice(0)).toEqual([expect.stringContaining("prompt is too long")]);
  expect(requests.filter(isSummaryRequest)).toEqual([]);
  expect(requests.at(-1).text).toContain(DIGEST);
});

test("a sub-agent is compacted from its own history, and never nudged", async () => {
  const { mock, say } = await installed({ ...AT_60K, nudge: { percent: 4, text: "NUDGE-WORD" } });
  const input = {
    description: "Survey",
    prompt: "SUB-TASK",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  play(mock, [{ toolCalls: [{ name: "Agent", input }] }, ...logs(12)]);
  const own = (await say(TASK)).filter(({ headers }) => headers["x-claude-code-agent-id"]);
  expect(own.at(-1).text).toMatch(/<tidemark-digest.*SUB-TASK/s);
  expect(own.filter(({ text }) => text.includes(TASK) || text.includes("NUDGE-WORD"))).toEqual([]);
});

test("with mods off, the user's words come back beside Claude Code's summary, without tool output", async () => {
  const variables = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "100000", CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "70" };
  const { mock, claude, say } = await installed({}, variables);
  // Claude Code's own compaction keeps thinking that its summary has voided.
  mock.options.checkSignatures = false;
  const hooks = join(claude.home, ".claude", "skills", "tidemark", "hooks", "hooks.json");
  writeFileSync(hooks, JSON.stringify({ hooks: JSON.parse(readFileSync(hooks, "utf8")).hooks }));
  await say("/tidemark:pin Deploy on port 8081 only");
  play(mock, [...logs(18), recallCall("marker701x")]);
  const requests = await say(`${TASK} ${"A long paste. ".repeat(1000)} UNIQUE-END`, "--continue");

  expect(requests.filter(isSummaryRequest).length).toBeGreaterThanOrEqual(2);
  const next = requests[requests.findLastIndex(isSummaryRequest) + 1];
  expect(next.text).toContain("HOST-SUMMARY");
  const system = JSON.stringify(next.body.messages.filter(({ role }) => role === "system"));
  for (const words of [TASK, "UNIQUE-END", "<pinned>\\nDeploy on port 8081"]) expect(system).toContain(words);
  expect(system).not.toContain("is fine");
  expect(requests.at(-1).toolResults[0].text).toContain("log 1 line 250 is fine");
});

test("when the store fails, Claude Code compacts by itself and the fault is reported", async () => {
  const { mock, claude, say } = await installed(AT_60K);
  mock.options.checkSignatures = false;
  writeFileSync(join(claude.tidemarkHome, "tenants"), "not a folder");
  play(mock, logs(10));
  const requests = await say(TASK, "--output-format=stream-json", "--verbose");
  expect(requests.at(-1).text).toContain("HOST-SUMMARY");
  expect(requests.stdout).toContain("Tidemark could not compact");
  expect((await runTidemark(["doctor"], claude)).stdout).toMatch(/hook\s+failed/);
});

test("tidemark compact --resume writes a session that Claude Code opens", async () => {
  const { mock, claude, say, transcript } = await installed();
  await runTidemark(["uninstall", "claude"], claude);
  play(mock, logs(8));
  const before = (await say(TASK)).at(-1);
  const { stderr } = await runTidemark(["compact", transcript(), "--budget", "12k", "--resume"], claude);
  const requests = await say("Go on", "--resume", /claude --resume (\S+)/.exec(stderr)[1]);
  expect(requests).toHaveLength(1);
  expect(requests[0].text).toMatch(new RegExp(`${DIGEST}.*${TASK}.*Done\\..*Go on`, "s"));
  expect(requests[0].tokens).toBeLessThan(before.tokens - 20_000);
});

const PASTED = { type: "image", source: { type: "base64", media_type: "image/png", data: PIXEL } };
const imagesIn = ({ raw }) => raw.toString().split('"type":"image"').length - 1;

test.each([
  ["with a question", [PASTED, { type: "text", text: "What is in this picture?" }]],
  ["between two texts", [{ type: "text", text: "Look." }, PASTED, { type: "text", text: "What is in this picture?" }]],
  ["twice", [PASTED, PASTED, { type: "text", text: "What is in this picture?" }]],
  ["alone", [PASTED]],
])("an image pasted %s into the prompt that sets off a compaction reaches the model", async (_, content) => {
  const { mock, claude, say } = await installed({ compaction: { keep_tokens: 8000 } });
  play(mock, [...logs(6), { text: "Surveyed.", usage: { input: 500_000 } }]);
  await converse(claude, ["claude"], [TASK, content]);
  for (const request of [mock.requests.at(-1), ...(await say("Go on", "--continue"))]) {
    expect(request.text).toContain(DIGEST);
    expect(imagesIn(request)).toBe(content.filter((block) => block === PASTED).length);
    for (const { text } of content) if (text) expect(request.text.split(text)).toHaveLength(2);
  }
});

test("a compaction model adds its summary through the mod", async () => {
  const { mock, say } = await installed({ compaction: { model: "claude-haiku-4-5" } });
  play(mock, logs(8));
  await say(TASK);
  const summary = "Goal: survey the logs.\nState: eight logs were read, and all were fine.\nNext steps: none.";
  play(mock, [summary]);
  expect((await say("/compact", "--continue")).map(({ model }) => model)).toEqual(["claude-haiku-4-5"]);
  const [resumed] = await say("Go on", "--continue");
  expect(resumed.text).toMatch(/<tidemark-digest.*eight logs were read/s);
});
