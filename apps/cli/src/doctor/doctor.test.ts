import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runTidemark, tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";

async function examine(files, { install = true, variables = {} } = {}) {
  const user = tempHome(variables);
  user.env.PATH = join(user.home, "bin");
  if (install) await runTidemark(["install", "claude"], user);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(user.home, path)), { recursive: true });
    writeFileSync(join(user.home, path), typeof content === "string" ? content : JSON.stringify(content), {
      mode: 0o700,
    });
  }
  const { code, stdout } = await runTidemark(["doctor"], user);
  return { code, text: stdout.replace(/\n {4}/g, " ") };
}

const REASONING = { ".tidemark/config.json": { preset: "reasoning" } };

test("with the plugin the config decides, and without it Claude Code does", async () => {
  const { code, text } = await examine(REASONING);
  expect(code).toBe(0);
  expect(text).toContain('preset = "reasoning", from');
  expect(text).toMatch(/compacts at 200,000\n.*compacts at 140,000/);
  expect((await examine(REASONING, { install: false })).text).toMatch(/not installed.*compacts at 967,000/s);
});

test("a variable in Claude's settings wins over Tidemark and over Paseo", async () => {
  const { text } = await examine({
    ".claude/settings.json": { env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "50" } },
    ".paseo/config.json": { pluginsEnabled: true },
    ".paseo/plugin-settings/tidemark/config.json": { version: 1, values: { windowTokens: 500_000 } },
  });
  expect(text).toMatch(/settings\.json wins over Tidemark's config.*compacts at 490,000/s);
  expect(text).toMatch(/Paseo\n.*settings\.json.*overrides Tidemark's settings.*compacts at 240,000/s);
});

test("it says why a window is smaller, and when hooks are off", async () => {
  const files = { ".claude/settings.json": { disableAllHooks: true } };
  const { text } = await examine(files, { variables: { CLAUDE_CODE_DISABLE_1M_CONTEXT: "1" } });
  expect(text).toMatch(/disableAllHooks.*holds every model.*claude-opus-5-6 \(window 200,000\): compacts at 167,000/s);
});

test("Codex's own point follows its config", async () => {
  const { text } = await examine({ "bin/codex": "", ".codex/config.toml": "model_auto_compact_token_limit = 150_000" });
  expect(text).toMatch(/Codex\n.*Found.*\n.*compacts at 150,000/);
});

test("a broken file is a problem, and the other checks still run", async () => {
  const { code, text } = await examine({ ".tidemark/config.json": "{", ".paseo/config.json": "{" });
  expect(code).toBe(1);
  expect(text).toMatch(/✗ .*config\.json, line 1.*holds 0 archives.*✗ .*not valid JSON.*OpenCode/s);
});

test.each([
  [".claude/settings.json", { autoCompactEnabled: false }, "autoCompactEnabled"],
  [".claude.json", { autoCompactEnabled: false }, "autoCompactEnabled"],
  [".claude/settings.json", { env: { DISABLE_COMPACT: 1 } }, "DISABLE_COMPACT"],
])("where %s has %j, it promises no compaction, in Paseo either", async (path, content, cause) => {
  const { text } = await examine({ [path]: content, ".paseo/config.json": { pluginsEnabled: true } });
  expect(text.split(cause)).toHaveLength(3);
  expect(text.match(/never compacts by itself/g)).toHaveLength(4);
});

test("Paseo settings that the plugin would refuse are a problem", async () => {
  const { code, text } = await examine({
    ".paseo/config.json": { pluginsEnabled: true },
    ".paseo/plugin-settings/tidemark/config.json": { version: 1, values: { compactPercent: 0 } },
  });
  expect([code, text]).toEqual([1, expect.stringContaining("✗ compactPercent in")]);
});

test("a switch that is set to 0 leaves the point to the config", async () => {
  const { text } = await examine(REASONING, { variables: { DISABLE_AUTO_COMPACT: "0", DISABLE_COMPACT: "false" } });
  expect(text).toMatch(/config sets the compaction point.*compacts at 200,000/s);
});
