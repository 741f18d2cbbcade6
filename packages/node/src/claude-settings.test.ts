import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";
import { readClaudeSettings } from "./claude-settings.ts";

function write(folder, name, text) {
  mkdirSync(join(folder, ".claude"), { recursive: true });
  writeFileSync(join(folder, ".claude", name), text);
  return join(folder, ".claude", name);
}

test("each variable comes from the file that wins, and a broken file is named", () => {
  const user = tempHome();
  const env = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: 300000, CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "50" };
  const own = write(user.home, "settings.json", `\uFEFF${JSON.stringify({ env })}`);
  const project = write(user.cwd, "settings.json", '{"env":{"CLAUDE_AUTOCOMPACT_PCT_OVERRIDE":"70"}}');
  const local = write(user.cwd, "settings.local.json", '{"env":');

  const { files, variables } = readClaudeSettings(user);
  expect(variables).toEqual([
    { name: "CLAUDE_CODE_AUTO_COMPACT_WINDOW", value: "300000", path: own },
    { name: "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", value: "70", path: project },
  ]);
  expect(files).toContainEqual({ path: local, settings: {}, problem: "is not valid JSON" });
});
