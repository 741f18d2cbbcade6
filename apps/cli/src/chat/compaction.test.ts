import { PRESET_NAMES } from "@tidemark/core";
import { KEYS } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { desk, gate, reader, SUMMARY } from "./fixtures/desk.ts";

const COMPACTED = /Session compacted: [\d,]+ tokens → [\d,]+ tokens/;
const TALL = { rows: 70 };

describe.each(PRESET_NAMES)("under %s", (preset) => {
  const manual = { preset, compaction: { auto: false, keep_tokens: 3000 } };

  test("the header and /context show the usage that the provider reported", async () => {
    const usage = { input: 40_000, cacheRead: 50_000, cacheWrite: 10_000, output: 500 };
    const { chat } = await desk({ config: { preset }, script: () => ({ text: "Hello there.", usage }) });
    const terminal = await chat();
    await terminal.ask("hi", "Hello there.");
    expect(terminal.lines[0]).toMatch(/^claude-sonnet-5-6 +█░+ 10% · 100,\d{3} \/ 1,000,000 tokens · \$0\.1[12]$/);
    await terminal.send("/context");
    await terminal.see("What fills the context");
    for (const line of [
      /Limit +1,000,000 tokens/,
      /Input +100,000 tokens in all, 40,000 outside/,
      /Cache +50,000 read, 10,000 written/,
      /Output +500 tokens, of which \d+ reasoning/,
      /Cost +\$0\.1[12]/,
      /Next +.*ompacts at/s,
      new RegExp(`Preset +${preset}`),
    ]) {
      expect(terminal.text).toMatch(line);
    }
  });

  test("a full session is compacted between turns, and the row expands to the report and the summary", async () => {
    const { chat, steps } = await desk({ config: { preset, compaction: { intra: false, threshold_tokens: 16_000 } } });
    const terminal = await chat([], TALL);
    await terminal.ask("add no dependencies, read 1 10", "Read up to 10.");
    expect(terminal.text).not.toMatch(/ompact/);
    await terminal.ask("go on", "Heard go on");
    expect(terminal.text).toMatch(COMPACTED);
    const [before, after] = steps().slice(-2);
    expect(after.tokens).toBeLessThan(before.tokens / 2);
    expect(after.text).toContain("add no dependencies, read 1 10");
    terminal.type(KEYS.ctrlO);
    await terminal.see(/Your words +2 messages: all verbatim/);
    await terminal.see("keep the harbour charts in order");
  });

  test("a tool loop is compacted between its steps, and carries on", async () => {
    const { chat, steps } = await desk({ config: { preset, compaction: { threshold_tokens: 12_000 } } });
    const terminal = await chat([], TALL);
    await terminal.ask("read 1 10", "Read up to 10.");
    expect(terminal.text).toMatch(/Compacting intermediate steps\.\.\. [\d,]+ tokens →[\s\S]+read f10\.txt/);
    expect(steps()).toHaveLength(11);
    expect(Math.max(...steps().map(({ tokens }) => tokens))).toBeLessThan(13_000);
  });

  test("/compact takes a focus with auto off, /pin survives it, and /undo brings the history back", async () => {
    const { chat, steps, mock } = await desk({ config: manual });
    const terminal = await chat([], TALL);
    await terminal.ask("/compact", /too little/);
    await terminal.ask("read 1 8", "Read up to 8.");
    await terminal.ask("/pin the pilot boards at six", "Pinned: the pilot");
    await terminal.ask("noted?", "Heard noted?");
    expect(steps().at(-1).text).toContain("the pilot boards at six");
    await terminal.ask("/compact the buoys", COMPACTED);
    expect(mock.requests.at(-1)).toMatchObject({
      model: "claude-sonnet-5-6",
      text: expect.stringContaining("the buoys"),
    });
    await terminal.ask("one", "Heard one");
    expect(steps().at(-1).text).toContain("the pilot boards at six");
    await terminal.ask("/undo", "The compaction was undone.");
    await terminal.ask("two", "Heard two");
    expect(steps().at(-1).text).not.toContain("<tidemark-digest");
    expect(
      steps()
        .at(-1)
        .text.match(/at buoy 33 /g),
    ).toHaveLength(8);
  });

  test("a compaction shows progress, and what is typed meanwhile is sent afterwards, once and in order", async () => {
    const { opened: written, open: finish } = gate();
    const { chat, steps } = await desk({ config: manual, summary: () => written });
    const terminal = await chat();
    await terminal.ask("read 1 8", "Read up to 8.");
    await terminal.send("/compact");
    await terminal.see("Compacting the session... writing the summary");
    await terminal.send("first thing");
    await terminal.send("second thing");
    await terminal.see(/queued: first thing\n +queued: second thing/);
    finish(SUMMARY);
    await terminal.see("Heard second thing");
    expect(
      steps()
        .at(-1)
        .text.match(/\w+ thing/g),
    ).toEqual(["first thing", "second thing"]);
  });

  test("Esc during a summary leaves the history as it was", async () => {
    const { chat, steps } = await desk({ config: manual, summary: () => ({ fault: "hang" }) });
    const terminal = await chat();
    await terminal.ask("read 1 8", "Read up to 8.");
    await terminal.send("/compact");
    await terminal.see("writing the summary");
    await terminal.send("not yet");
    await terminal.escape();
    expect(terminal.lines.at(-3)).toBe("❯ not yet");
    terminal.type(KEYS.enter);
    await terminal.see("Heard not yet");
    expect(steps().at(-1).prefix).toBe("extended");
  });

  test("/compact in mid-turn runs between two steps", async () => {
    const { opened: held, open: release } = gate();
    const read = reader();
    const script = async (request) => {
      if (request.index === 6) await held;
      return read(request);
    };
    const terminal = await (await desk({ config: manual, script })).chat([], TALL);
    await terminal.send("read 1 9");
    await terminal.see("read f6.txt");
    await terminal.send("/compact");
    await terminal.see("queued: /compact");
    release();
    await terminal.see(/Session compacted[\s\S]+read f8\.txt[\s\S]+Read up to 9\./);
  });

  test("pruning, the nudge and the cost alert are rows, and block nothing", async () => {
    const compaction = {
      prune: true,
      economy: false,
      intra_eager: false,
      window_tokens: 140_000,
      threshold_percent: 85,
    };
    const config = { preset, compaction, nudge: { percent: 45 }, cost_alert_usd: 1 };
    const { chat, steps } = await desk({ config, lines: 450, model: "claude-fable-5-2" });
    const terminal = await chat([], TALL);
    await terminal.ask("read 1 10", "Read up to 10.");
    expect(terminal.text).toMatch(/Old tool output pruned: [\d,]+ tokens →/);
    expect(terminal.text).toContain("Nudged the agent: The context is");
    expect(terminal.text.match(/Cost alert: This session has cost \$1\./g)).toHaveLength(1);
    expect(steps().some(({ lastUserText }) => lastUserText.includes("Update your notes now"))).toBe(true);
  });
});

describe("a ten-call loop under arcana", () => {
  test("is compacted after step 3, once past 5,000 tokens", async () => {
    const { chat, steps } = await desk({ config: { preset: "arcana" } });
    const terminal = await chat([], TALL);
    await terminal.ask("read 1 10", "Read up to 10.");
    expect(terminal.text).toMatch(/read f3\.txt.*\n+≈ Compacting intermediate steps\.\.\./);
    expect(steps().findIndex(({ prefix }) => prefix === "changed")).toBe(3);
  });

  test.each([
    ["with intra off", { config: { preset: "arcana", compaction: { intra: false } } }],
    ["below 5,000 tokens", { config: { preset: "arcana" }, lines: 3 }],
  ])("is left alone %s", async (_, options) => {
    const { chat, steps } = await desk(options);
    const terminal = await chat([], TALL);
    await terminal.ask("read 1 10", "Read up to 10.");
    expect(terminal.text).not.toMatch(/ompact/);
    expect(steps().map(({ prefix }) => prefix)).toEqual(["first", ...Array(10).fill("extended")]);
  });
});
