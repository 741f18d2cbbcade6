import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDirectory } from "@tidemark/testing";
import { expect, test } from "vitest";
import { findClaudeTranscript, findTranscripts } from "./find.ts";
import { codex, jsonl, SAMPLES } from "./fixtures/samples.ts";

function write(root, name, content, time = 1) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  utimesSync(path, time, time);
  return path;
}

test("finds a folder's conversations, newest first, and no others", async () => {
  const HOME = tempDirectory();
  const claude = write(HOME, ".claude/projects/-shop/a.jsonl", SAMPLES.claude, 2);
  const rollout = write(HOME, ".codex/sessions/2026/05/01/rollout-a.jsonl", SAMPLES.codex, 3);
  const pi = write(HOME, ".pi/agent/sessions/--shop--/a.jsonl", SAMPLES.pi, 1);
  write(HOME, ".claude/projects/-shop/agent-1.jsonl", SAMPLES.claude);
  write(HOME, ".claude/projects/-shop/titles.jsonl", '{"type":"summary"}\n');
  write(HOME, ".claude/projects/-shop-two/b.jsonl", SAMPLES.claude);
  write(HOME, ".codex/sessions/2026/05/01/rollout-b.jsonl", SAMPLES.codex.replace("/shop", "/shop/two"));
  const subagent = jsonl([codex.line("session_meta", { cwd: "/shop", source: { subagent: "review" } })]);
  write(HOME, ".codex/sessions/2026/05/01/rollout-c.jsonl", subagent);

  expect(await findTranscripts({ cwd: "/shop", env: { HOME } })).toEqual([rollout, claude, pi]);
  const env = { HOME: tempDirectory() };
  expect(await findTranscripts({ cwd: "/shop", env })).toEqual([]);
  const moved = {
    CLAUDE_CONFIG_DIR: join(HOME, ".claude"),
    CODEX_HOME: join(HOME, ".codex"),
    PI_CODING_AGENT_DIR: join(HOME, ".pi/agent"),
  };
  expect(await findTranscripts({ cwd: "/shop/", env: { ...env, ...moved } })).toEqual([rollout, claude, pi]);
});

test("finds a project with a long name, through a symbolic link", async () => {
  const HOME = tempDirectory();
  const project = join(HOME, "p".repeat(220));
  mkdirSync(project);
  symlinkSync(project, join(HOME, "link"));
  const name = project.replace(/[^A-Za-z0-9]/g, "-").slice(0, 200);
  const path = write(HOME, `.claude/projects/${name}-1x2y/a.jsonl`, SAMPLES.claude);
  expect(await findTranscripts({ cwd: join(HOME, "link"), env: { HOME } })).toEqual([path]);
});

test("finds a Claude Code session by its id, in its own project first", async () => {
  const env = { HOME: tempDirectory() };
  const own = write(env.HOME, ".claude/projects/-shop/s1.jsonl", SAMPLES.claude, 1);
  const copy = write(env.HOME, ".claude/projects/-blog/s1.jsonl", SAMPLES.claude, 2);
  expect(await findClaudeTranscript({ sessionId: "s1", cwd: "/shop", env })).toBe(own);
  expect(await findClaudeTranscript({ sessionId: "s1", cwd: "/elsewhere", env })).toBe(copy);
  expect(await findClaudeTranscript({ sessionId: "s2", cwd: "/shop", env })).toBeUndefined();
  expect(await findClaudeTranscript({ sessionId: "../-blog/s1", cwd: "/shop", env })).toBeUndefined();
});
