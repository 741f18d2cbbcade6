import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PRESET_NAMES, PRESETS } from "@tidemark/core";
import { KEYS } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { call, desk, reader } from "./fixtures/desk.ts";

describe.each(PRESET_NAMES)("under %s", (preset) => {
  const manual = { preset, compaction: { auto: false, keep_tokens: 3000 } };

  test("/new starts afresh, and /resume and --continue reopen the compacted session", async () => {
    const { chat, steps } = await desk({ config: manual });
    const terminal = await chat();
    await terminal.ask("read 1 8", "Read up to 8.");
    const full = steps().at(-1).tokens;
    await terminal.ask("/compact", "Session compacted");
    await terminal.ask("/new", "Ask for something");
    await terminal.ask("another topic", "Heard another topic");
    expect(steps().at(-1).body.messages).toHaveLength(1);
    await terminal.send("/resume");
    await terminal.see(/ago +read 1 8/);
    terminal.type(KEYS.enter);
    await terminal.see("Session compacted");
    await terminal.ask("back again", "Heard back again");
    const resumed = steps().at(-1);
    expect(resumed.tokens).toBeLessThan(full / 2);
    await terminal.send("/exit");
    expect(await terminal.exited).toBe(0);
    await terminal.see(/^Go on with: tidemark chat --resume \w+\n*$/);

    const again = await chat(["--continue"]);
    await again.ask("once more", "Heard once more");
    expect(steps().at(-1).text.startsWith(resumed.text)).toBe(true);
    expect(steps().at(-1).usage.cacheRead).toBe(resumed.tokens);
  });

  test("/fork branches from a message before a compaction, and leaves the session as it was", async () => {
    const { chat, steps } = await desk({ config: manual });
    const terminal = await chat();
    await terminal.ask("read 1 8", "Read up to 8.");
    await terminal.ask("take the north route", "Heard take the north route");
    await terminal.ask("/compact", "Session compacted");
    await terminal.send("/fork");
    await terminal.see("Fork before which message?");
    terminal.type(KEYS.down + KEYS.enter);
    await terminal.see(/Forked from session \w+/);
    const [, parent] = /Forked from session (\w+)/.exec(terminal.text);
    expect(terminal.lines.at(-3)).toBe("❯ take the north route");
    terminal.type(KEYS.ctrlU);
    await terminal.ask("take the south route", "Heard take the south route");
    expect(steps().at(-1).text).not.toMatch(/north|<tidemark-digest/);
    expect(
      steps()
        .at(-1)
        .text.match(/at buoy 33 /g),
    ).toHaveLength(8);
    await terminal.ask(`/resume ${parent}`, "Session compacted");
    expect(terminal.text).not.toContain("south");
  });

  test("after kill -9 in mid-turn, --continue has every finished step", async () => {
    const read = reader();
    const script = (request) =>
      request.index === 4 ? { text: "Never finished.", fault: "hang", afterEvents: 3 } : read(request);
    const { chat, steps } = await desk({ config: { preset }, script, lines: 3 });
    const terminal = await chat();
    await terminal.send("read 1 9");
    await terminal.see(() => steps().length === 5);
    await terminal.kill("SIGKILL");
    const again = await chat(["--continue"]);
    expect(again.text.match(/✓ read f\d/g)).toHaveLength(4);
    await again.send("go on");
    await again.see(() => steps().length > 5);
    expect(steps()[5].text.startsWith(steps()[4].text)).toBe(true);
  });

  test("a failed request shows its retry, and a failed tool is one row that expands", async () => {
    const replies = [
      { status: 529, message: "Overloaded", headers: { "retry-after": "2" } },
      call("shell", { command: "echo first detail; echo second detail; exit 3" }),
      "Recovered.",
    ];
    const terminal = await (await desk({ config: { preset }, script: ({ index }) => replies[index] })).chat([
      "--allow",
      "shell",
    ]);
    await terminal.ask("try it", "Recovered.");
    expect(terminal.text).toContain("Retrying in 2s (attempt 2): Overloaded (HTTP 529).");
    expect(terminal.text).toMatch(/✗ shell echo first.* · failed: Exit code 3.*\n\n● Recovered/);
    terminal.type(KEYS.ctrlO);
    await terminal.see(/^ +first detail\n +second detail$/m);
  });

  test("Esc cancels a reply and an approval, and the conversation stays valid", async () => {
    const edit = { name: "edit", input: { path: "f1.txt", content: "gone" } };
    const replies = [
      { thinking: "Hm.", text: "word ".repeat(500), pace: 100 },
      { thinking: "Two calls.", toolCalls: [edit, edit] },
      "Still here.",
    ];
    const { chat, steps, cwd } = await desk({ config: { preset }, script: ({ index }) => replies[index] });
    const terminal = await chat();
    await terminal.send("talk");
    await terminal.see("word word");
    await terminal.escape();
    await steps()[0].closed;
    expect(steps()[0].disconnected).toBe(true);
    await terminal.send("edit");
    await terminal.see("Allow this edit?");
    await terminal.escape();
    await terminal.ask("hello", "Still here.");
    expect(readFileSync(join(cwd, "f1.txt"), "utf8")).toContain("channel 1");
  });

  test("/settings saves each setting, and it holds at once", async () => {
    const { chat, tidemarkHome, mock } = await desk({ config: { preset } });
    const saved = () => JSON.parse(readFileSync(join(tidemarkHome, "config.json"), "utf8"));
    const terminal = await chat();
    const edit = async (keys, shown) => {
      terminal.type(keys);
      await terminal.see(shown);
    };
    const { down, up, enter } = KEYS;
    const { prune, threshold_percent } = PRESETS[preset].compaction;
    await terminal.ask("read 1 2", "Read up to 2.");
    await terminal.send("/settings");
    await edit(down + enter, /Auto Compaction +off/);
    await edit(`${down}140${enter}`, "must be a number from 1 to 100");
    await edit(`${KEYS.ctrlU}50${enter}`, /Percent limit +50%/);
    await edit(`${down}0${enter}`, /Token limit +off +default/);
    await edit(down + enter, /Intra-loop compaction +off/);
    await edit(down + enter, new RegExp(`Prune Old Outputs +${prune ? "off" : "on"}`));
    await edit(`${down}gpt-6-luna${enter}`, /Compaction model +gpt-6-luna +default/);
    await edit(`${down}5${enter}`, /Cost alert +\$5/);
    const compaction = {
      auto: false,
      threshold_percent: 50,
      threshold_tokens: 0,
      intra: false,
      prune: !prune,
      model: "gpt-6-luna",
    };
    expect(saved()).toEqual({ preset, compaction, cost_alert_usd: 5 });
    await edit(up.repeat(5) + enter + enter, new RegExp(`Percent limit +${threshold_percent}%`));
    expect(saved().compaction).not.toHaveProperty("threshold_percent");
    const next = PRESET_NAMES[(PRESET_NAMES.indexOf(preset) + 1) % 4];
    await edit(up + up + enter, new RegExp(`Preset +${next}`));
    expect(saved().preset).toBe(next);
    await terminal.escape();
    await terminal.ask("read 3 20", "Read up to 20.");
    await terminal.ask("/compact", "Session compacted");
    expect(mock.requests.at(-1).model).toBe("gpt-6-luna");
    await terminal.send("/context");
    await terminal.see("Automatic compaction is off.");
  });
});

test("two processes on one session each keep a whole conversation", async () => {
  const { chat, run, steps } = await desk();
  const terminal = await chat();
  await terminal.ask("shared start", "Heard shared start");
  const other = await run("--continue", "from the script");
  const [, id] = /session (\w+)/.exec(other.stderr);
  await terminal.ask("from the chat", "Heard from the chat");
  expect(terminal.text).toContain(`Another process has changed session ${id}`);
  await run("--continue", "next");
  expect(
    steps()
      .at(-1)
      .text.match(/Heard [a-z ]+/g),
  ).toEqual(["Heard shared start", "Heard from the chat"]);
  await run("--resume", id, "next");
  expect(steps().at(-1).text).not.toContain("from the chat");
  expect(steps().at(-1).text).toContain("Heard from the script");
});
