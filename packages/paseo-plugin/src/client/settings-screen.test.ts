import { expect, test } from "vitest";
import { App } from "../../fake-host/app.ts";
import { writeClaudeSettings } from "../../fake-host/claude.ts";
import { Daemon } from "../../fake-host/daemon.ts";
import { installFromFolder } from "../../fake-host/install.ts";

const plugin = await installFromFolder();
const open = (daemon = new Daemon(plugin)) => new App(daemon).openSettings();
const points = (screen) => [screen.row("On a 200k model"), screen.row("On a 1M model")];
const numbers = (screen) => ["Compact at %", "Window tokens", "Nudge at %"].map((label) => screen.value(label));

test("shows the defaults, the real points and the notes", async () => {
  const screen = await open();
  expect(["Enabled", "Preset", "Providers"].map((label) => screen.value(label))).toEqual([true, "paseo", "claude"]);
  expect(numbers(screen)).toEqual(["60", "1,000,000", "45"]);
  expect(screen.value("Nudge text")).toMatch(/\{pct\}.*\{window\}.*\{compact\}/);
  expect(points(screen)).toEqual([
    "Nudge at 90,000 tokens, compaction at 108,000 tokens.",
    "Nudge at 450,000 tokens, compaction at 588,000 tokens.",
  ]);
  expect(screen.text).toMatch(/when a chat next opens.*outside Paseo are unaffected.*best-effort.*What is read/s);
  expect(screen.canPress("Save")).toBe(false);
});

test("previews what is typed, and applies it once saved", async () => {
  const daemon = new Daemon(plugin);
  const screen = await open(daemon);
  await screen.type("Compact at %", "50");
  await screen.type("Window tokens", "500k");
  await screen.type("Nudge at %", "0");
  await screen.type("Providers", " Claude, work ,");
  expect(points(screen)).toEqual(["No nudge, compaction at 90,000 tokens.", "No nudge, compaction at 240,000 tokens."]);
  expect(daemon.values).toEqual({});
  await screen.press("Save");
  expect(numbers(screen)).toEqual(["50", "500,000", "0"]);
  expect(daemon.values.providers).toEqual(["claude", "work"]);
  expect(screen.text).toContain("work is not claude or a profile that extends it");
  expect(await daemon.open("a")).toMatchObject({
    CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "50",
    CLAUDE_CODE_AUTO_COMPACT_WINDOW: "500000",
  });
});

test("a preset fills in its values, and leaves the user's text", async () => {
  const daemon = new Daemon(plugin);
  const screen = await open(daemon);
  await screen.type("Nudge text", "Write it down.");
  await screen.type("Window tokens", "oops");
  await screen.choose("Preset", "reasoning");
  expect(numbers(screen)).toEqual(["70", "1,000,000", "0"]);
  expect(screen.value("Nudge text")).toBe("Write it down.");
  expect(points(screen)).toEqual([
    "No nudge, compaction at 126,000 tokens.",
    "No nudge, compaction at 200,000 tokens.",
  ]);
  expect(daemon.values).toMatchObject({ preset: "reasoning", compactPercent: 70, nudgePercent: 0 });
  await screen.choose("Preset", "paseo");
  expect(numbers(screen)).toEqual(["60", "1,000,000", "45"]);
});

test("the switch works at once, even beside a field that is wrong", async () => {
  const daemon = new Daemon(plugin);
  const screen = await open(daemon);
  await screen.type("Compact at %", "");
  await screen.choose("Enabled", false);
  expect(await daemon.open("a")).toEqual({});
  expect(points(screen)).toEqual(["Claude decides by itself.", "Claude decides by itself."]);
});

test.each([
  ...["500000", " 500,000 ", "500 000", "500.000", "500_000", "500K", "0.5m"].map((text) => [
    "Window tokens",
    text,
    "500,000",
  ]),
  ["Compact at %", "55 %", "55"],
  ["Compact at %", "62,5", "62.5"],
])("reads %s typed as %j", async (label, text, shown) => {
  const screen = await open();
  await screen.type(label, text);
  await screen.press("Save");
  expect(screen.value(label)).toBe(shown);
});

test.each([
  ...["", "0", "101", "sixty", "-5", "0x20"].map((text) => ["Compact at %", text, "from 1 to 100"]),
  ...["", "500", "50,00", "1e99", "9".repeat(30)].map((text) => ["Window tokens", text, "whole number of tokens"]),
  ["Nudge at %", "", "from 0 to 100"],
  ["Providers", " , ", "at least one provider"],
  ["Nudge text", "  ", "Enter a text"],
])("refuses %s typed as %j", async (label, text, message) => {
  const screen = await open();
  await screen.type(label, text);
  expect(screen.row(label)).toContain(message);
  expect(screen.canPress("Save")).toBe(false);
});

test("keeps both edits when another app has saved first", async () => {
  const daemon = new Daemon(plugin);
  const screen = await open(daemon);
  await screen.type("Compact at %", "50");
  daemon.saveSettings({ nudgePercent: 30 });
  await screen.press("Save");
  expect(screen.row("Save")).toContain("changed elsewhere");
  expect(numbers(screen)).toEqual(["50", "1,000,000", "30"]);
  await screen.press("Save");
  expect(daemon.values).toMatchObject({ compactPercent: 50, nudgePercent: 30 });
});

test("offers a reset of invalid settings", async () => {
  const daemon = new Daemon(plugin);
  daemon.values = { compactPercent: 500 };
  const screen = await open(daemon);
  await screen.press("Reset to defaults");
  expect(numbers(screen)).toEqual(["60", "1,000,000", "45"]);
});

test("names each settings.json that overrides a variable, and shows the points that result", async () => {
  const daemon = new Daemon(plugin);
  const user = writeClaudeSettings(daemon.user.home, { env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "80" } });
  const project = writeClaudeSettings(daemon.user.cwd, { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "300000" } });
  await daemon.open("a");
  const screen = await open(daemon);
  expect(screen.text).toContain(user);
  expect(screen.text).toContain(project);
  expect(screen.row("On a 1M model")).toBe("Nudge at 450,000 tokens, compaction at 784,000 tokens.");
});

test("says so when Claude's auto-compaction is off", async () => {
  const daemon = new Daemon(plugin);
  writeClaudeSettings(daemon.user.home, { env: { DISABLE_AUTO_COMPACT: "1" } });
  const screen = await open(daemon);
  expect(screen.text).toContain("DISABLE_AUTO_COMPACT");
  expect(screen.row("On a 1M model")).toBe("Nudge at 450,000 tokens, no automatic compaction.");
});
