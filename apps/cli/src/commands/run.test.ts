import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { PRESET_NAMES } from "@tidemark/core";
import { runTidemark } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { call, desk, MODELS, reader } from "../chat/fixtures/desk.ts";

const eventsOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(MODELS)("with %s", (model) => {
  test.each(PRESET_NAMES)("a loop is compacted under %s, and the cache is read in between", async (preset) => {
    const { run, steps } = await desk({ model, config: { compaction: { threshold_tokens: 12_000 } } });
    const { code, stdout, stderr } = await run("--preset", preset, "read 1 14");
    expect({ code, stdout }).toEqual({ code: 0, stdout: "Read up to 14.\n" });
    expect(stderr).toContain("read f14.txt · 70 lines");
    const compactions = stderr.match(/Compacting intermediate steps.* → /g);
    expect(steps().filter(({ prefix }) => prefix === "changed")).toHaveLength(compactions.length);
    for (const [index, { prefix, usage }] of steps().entries()) {
      if (prefix === "extended" && index > 1) expect(usage.cacheRead).toBeGreaterThan(steps()[index - 1].tokens * 0.85);
    }
  });

  test("--compact compacts the folder's latest session and continues it", async () => {
    const { run, steps } = await desk({ model, config: { compaction: { auto: false, keep_tokens: 2000 } } });
    await run("an older session");
    await run("read 1 8");
    const before = steps().at(-1).tokens;
    const { stdout, stderr } = await run("--compact", "continue where we left off");
    expect(stdout).toBe("Heard continue where we left off\n");
    expect(stderr).toMatch(/Session compacted: [\d,]+ tokens → [\d,]+ tokens/);
    expect(steps().at(-1).tokens).toBeLessThan(before / 2);
    expect(steps().at(-1).text).toContain("read 1 8");
  });

  test("a request that the provider finds too large is compacted and sent again", async () => {
    const { run, mock, expectedRejections } = await desk({ model });
    mock.options.window = 14_000;
    expect((await run("read 1 14")).stdout).toBe("Read up to 14.\n");
    expectedRejections.push(expect.stringMatching(/^window: /));
  });

  test("a reply that breaks off is asked for again, and only the whole one counts", async () => {
    const broken = (fault) => ({ text: "Half of a long answer that never ends", fault, afterEvents: 3 });
    const { run, steps } = await desk({
      model,
      script: ({ index }) => [broken("drop"), broken("error"), "Whole."][index],
    });
    const { stdout, stderr } = await run("hi");
    expect(stdout).toBe("Whole.\n");
    expect(stderr).toMatch(/in 1s \(attempt 2\): The connection to the provider broke\.\n.*in 2s \(attempt 3\)/);
    expect(steps()[2].text).not.toContain("Half");
  });

  test("an unknown tool and bad arguments get an answer that the model can act on", async () => {
    const toolCalls = [
      { name: "fly", input: {} },
      { name: "read", input: { file: 1 } },
    ];
    const { run, steps } = await desk({ model, script: ({ index }) => (index ? "Sorry." : { toolCalls }) });
    expect((await run("hi")).code).toBe(0);
    expect(
      steps()[1]
        .toolResults.map(({ text }) => text)
        .join("\n"),
    ).toMatch(/no such tool[\s\S]+not valid/);
  });
});

test("--json gives events, and tools that need approval are refused unless allowed", async () => {
  const script = ({ toolResults }) => (toolResults.length ? "Done." : call("shell", { command: "env" }));
  const { run } = await desk({ script });
  const refused = eventsOf(await run("--json", "--allow", "edit", "go"));
  expect([...new Set(refused.map(({ type }) => type))]).toEqual([
    "session",
    "user",
    "response",
    "tool",
    "text",
    "result",
  ]);
  expect(refused.find(({ type }) => type === "tool")).toMatchObject({
    outcome: "refused",
    output: expect.stringContaining("--allow shell"),
  });
  expect(refused.at(-1)).toMatchObject({ ok: true, text: "Done.", session: refused[0].id });
  const { output } = eventsOf(await run("--json", "--allow", "shell", "go")).find(({ type }) => type === "tool");
  expect(output).toContain("PATH=");
  expect(output).not.toContain("dummy");
});

test("the agent can recall what a compaction removed", async () => {
  const read = reader();
  const script = (request) =>
    request.toolResults[0]?.name === "recall"
      ? request.toolResults[0].text
      : request.lastUserText.endsWith("look it up")
        ? call("recall", { query: "channel 2 at buoy 41" })
        : read(request);
  const { run } = await desk({ script, config: { compaction: { keep_tokens: 1000 } } });
  await run("read 1 8");
  expect((await run("--compact", "look it up")).stdout).toContain("channel 2 at buoy 41 is noted");
});

test("a failure is one line and exit code 1", async () => {
  const { run, mock } = await desk({ script: () => ({ status: 503, headers: { "retry-after": "0" } }) });
  expect(await run("--compact", "hi")).toMatchObject({ code: 1, stderr: expect.stringContaining("no saved session") });
  expect((await run("--allow", "everything", "hi")).stderr).toContain("--allow takes edit, shell, outside or all");
  expect(await run("hi")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/attempt 5.*\nerror: .*503/),
  });
  mock.options.script = () => ({ status: 401 });
  expect((await run("hi")).stderr).toMatch(/^error: .*Check the API key\.\n$/);
  expect((await runTidemark(["run", "hi"])).stderr).toContain("Set ANTHROPIC_API_KEY");
});

test("a saved session is for its owner alone, holds no key, and goes with forget", async () => {
  const home = await desk({ script: () => ({ status: 400 }) });
  const [{ id }] = eventsOf(await runTidemark(["run", "--json", "-"], { ...home, input: "a private matter" }));
  const holding = (text) =>
    readdirSync(home.tidemarkHome, { recursive: true })
      .map((path) => join(home.tidemarkHome, path))
      .filter((path) => statSync(path).isFile() && readFileSync(path, "utf8").includes(text));
  expect(holding("a private matter").map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(holding("dummy")).toEqual([]);
  expect((await runTidemark(["forget", id, "--yes"], home)).code).toBe(0);
  expect(holding("a private matter")).toEqual([]);
});

test("a - at the end adds standard input to the prompt", async () => {
  const home = await desk();
  await runTidemark(["run", "Review", "this:", "-"], { ...home, input: "+ a new line" });
  expect(home.steps()[0].lastUserText).toBe("Review this:\n\n+ a new line");
});
