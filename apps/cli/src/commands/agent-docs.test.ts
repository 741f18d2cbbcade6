import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY_ROOT, runTidemark, Terminal } from "@tidemark/testing";
import { expect, onTestFinished, test } from "vitest";
import { desk } from "../chat/fixtures/desk.ts";

const TRANSCRIPT = ".claude/projects/PROJECT/SESSION.jsonl";
/** Stands in for the wrapped agents, and answers their questions. The real ones run in the end-to-end tests. */
const AGENT = `#!/bin/sh
case "$1" in
  debug) echo '{}' ;;
  models) printf 'anthropic/m\\n{\\n  "id": "m", "providerID": "anthropic", "limit": {}, "api": { "npm": "@ai-sdk/anthropic" }\\n}\\n' ;;
  *) echo started ;;
esac`;

/** The lines of a page's code blocks that run the command, and its inline commands that go with an agent. */
function commandsOf(page) {
  const text = readFileSync(join(REPOSITORY_ROOT, page), "utf8");
  const found = text.matchAll(/^tidemark ([^#\n]+)|`tidemark ((?:wrap|run|install|uninstall) [^`]+)`/gm);
  return [...new Set([...found].map(([, block, inline]) => (block ?? inline).trim()))];
}

function transcript(cwd) {
  const line = (_, at) => {
    const [role, content] = at % 2 ? ["assistant", "The buoy drifts. ".repeat(900)] : ["user", `Check buoy ${at}`];
    const message = { role, id: `m${at}`, model: "claude-opus-5-6", content: [{ type: "text", text: content }] };
    return JSON.stringify({ type: role, uuid: `u${at}`, parentUuid: at ? `u${at - 1}` : null, cwd, message });
  };
  return Array.from({ length: 20 }, line).join("\n");
}

test.each(["docs/chat.md", "docs/claude-code.md", "docs/wrap.md"])("the commands of %s work", async (page) => {
  const user = await desk();
  const agents = ["claude", "codex", "opencode"].map((name) => [`bin/${name}`, AGENT]);
  for (const [path, content] of [...agents, [TRANSCRIPT, transcript(user.cwd)]]) {
    mkdirSync(dirname(join(user.home, path)), { recursive: true });
    writeFileSync(join(user.home, path), content, { mode: 0o700 });
  }
  user.env.PATH = join(user.home, "bin");
  await user.run("an earlier session");

  const commands = commandsOf(page);
  expect(commands.length).toBeGreaterThan(2);
  for (const command of commands) {
    const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', "").replace(/^~/, user.home));
    if (args[0] === "chat") {
      const terminal = new Terminal(args, user);
      onTestFinished(() => terminal.kill());
      await terminal.see(/% · [\d,]+ \/ [\d,]+ tokens/);
      await terminal.kill();
    } else {
      const { code, stdout, stderr } = await runTidemark(args, user);
      expect(code, `${command}: ${stderr}`).toBe(0);
      if (args[0] === "wrap") expect(stdout).toBe("started\n");
    }
  }
});
