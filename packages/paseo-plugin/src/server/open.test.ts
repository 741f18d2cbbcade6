import { expect, test, vi } from "vitest";
import { writeClaudeSettings } from "../../fake-host/claude.ts";
import { Daemon } from "../../fake-host/daemon.ts";
import { installFromFolder } from "../../fake-host/install.ts";

const plugin = await installFromFolder();
const DEFAULTS = {
  CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "60",
  CLAUDE_CODE_AUTO_COMPACT_WINDOW: "1000000",
  TIDEMARK_MANAGED_BY: "paseo",
};

test.each(["create", "resume", "refresh", "import"])(
  "sets the variables on %s and keeps the others",
  async (reason) => {
    expect(await new Daemon(plugin).open("a", { reason, env: { OTHER: "1" } })).toEqual({ ...DEFAULTS, OTHER: "1" });
  },
);

test("reads the settings anew for each open", async () => {
  const daemon = new Daemon(plugin);
  await daemon.open("a");
  daemon.values = { compactPercent: 72.5, windowTokens: 400_000 };
  expect(await daemon.open("a", { reason: "resume" })).toEqual({
    ...DEFAULTS,
    CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "72.5",
    CLAUDE_CODE_AUTO_COMPACT_WINDOW: "400000",
  });
});

test.each([
  ["when disabled", { enabled: false }, {}],
  ["with invalid settings", { compactPercent: "sixty" }, {}],
  ["for a history view", {}, { purpose: "history" }],
  ["for another provider", {}, { provider: "codex" }],
])("sets nothing %s", async (_, values, request) => {
  const daemon = new Daemon(plugin);
  daemon.values = values;
  expect(await daemon.open("a", request)).toEqual({});
});

test("finds profiles that extend Claude, and can be narrowed to one", async () => {
  const daemon = new Daemon(plugin);
  daemon.agents.profiles = { work: { extends: "claude" }, fast: { extends: "codex" } };
  expect(await daemon.open("a", { provider: "work" })).toEqual(DEFAULTS);
  expect(await daemon.open("b", { provider: "fast" })).toEqual({});
  daemon.values = { providers: ["work"] };
  expect(await daemon.open("c", { provider: "work" })).toEqual(DEFAULTS);
  expect(await daemon.open("d")).toEqual({});
});

const FAULTS = [
  ["fails", () => Promise.reject(new Error("broken"))],
  ["never answers", () => new Promise(() => {})],
];

test.each(FAULTS)("lets the agent open when reading the settings %s", async (_, fault) => {
  const daemon = new Daemon(plugin);
  daemon.readSettings = fault;
  expect(await daemon.open("a", { env: { OTHER: "1" } })).toEqual({ OTHER: "1" });
  expect(daemon.logs).toEqual([expect.stringContaining("Claude's own compaction point")]);
});

test.each(FAULTS)("uses the last known profiles when Paseo's config %s", async (_, fault) => {
  const daemon = new Daemon(plugin);
  daemon.agents.profiles = { work: { extends: "claude" } };
  await daemon.open("a", { provider: "work" });
  daemon.agents.paseo.config.get = fault;
  expect(await daemon.open("b", { provider: "work" })).toEqual(DEFAULTS);
  expect(await daemon.open("c")).toEqual(DEFAULTS);
});

test("logs a settings.json that overrides a variable, and none of the secrets beside it", async () => {
  const daemon = new Daemon(plugin);
  daemon.agents.profiles = { work: { extends: "claude", env: { ANTHROPIC_API_KEY: "secret" } } };
  const path = writeClaudeSettings(daemon.user.cwd, { env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "90", KEY: "secret" } });
  expect(await daemon.open("a", { provider: "work" })).toEqual(DEFAULTS);
  await vi.waitFor(() => expect(daemon.logs.join()).toContain(path), 30_000);
  expect(daemon.logs.join()).toContain("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE");
  expect(daemon.logs.join()).not.toContain("secret");
});
