import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { REPOSITORY_ROOT, spawnTidemark, tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";
import { sampleConversation } from "../../demo/conversation.ts";
import { workspace } from "../commands/fixtures/workspace.ts";

const HOSTILE = "\x1b]52;c;eA==\x07\x1b[2J\x9b1m\r\b\u202eMARK";

test("no command passes a conversation's control sequences to the terminal", async () => {
  const { run, cwd } = workspace();
  const escaped = JSON.stringify(HOSTILE).slice(1, -1);
  const body = JSON.stringify(sampleConversation()).replace(
    /Some shops|tail -n|src\/deliver|juniper|claude-/g,
    escaped,
  );
  const file = `${HOSTILE}.json`;
  writeFileSync(join(cwd, file), body);
  writeFileSync(join(cwd, ".tidemark.json"), JSON.stringify({ models: { [HOSTILE]: { window_tokens: 9000 } } }));
  for (const args of [
    ["status", file],
    ["status", file, "--json"],
    ["compact", file, "--explain", "--pin", HOSTILE],
    ["compact", file, "--json"],
    ["compact", `missing${file}`],
    ["recall", "MARK"],
    ["recall", "MARK", "--json"],
    ["config"],
    ["config", "set", HOSTILE, "1"],
    ["forget", HOSTILE],
  ]) {
    const { stdout, stderr } = await run(args);
    expect(stdout + stderr, args[0]).toContain("MARK");
    expect(stdout + stderr, args[0]).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
  }
  expect(JSON.parse((await run(["status", file, "--json"])).stdout).file).toBe(file);
});

test("a reader that leaves early is no failure", async () => {
  const child = spawnTidemark(["config", "schema"]);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});

test("the demo runs to its end", () => {
  const args = ["--import", "tsx", "apps/cli/demo/demo.ts"];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: REPOSITORY_ROOT,
    env: tempHome().env,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/synthetic.*Session compacted.*<tidemark-digest.*200 in 33114ms.*byte for byte/s);
  expect(status).toBe(0);
});
