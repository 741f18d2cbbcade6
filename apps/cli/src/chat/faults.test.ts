import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSession, listSessions } from "@tidemark/core";
import { openHomeStore } from "@tidemark/node";
import { runTidemark } from "@tidemark/testing";
import { canMount, DAMAGE, filesIn, mountDisk } from "@tidemark/testing/faults";
import { describe, expect, test } from "vitest";
import { desk } from "./fixtures/desk.ts";

const ids = async ({ env }) => (await listSessions(openHomeStore(env))).map(({ id }) => id);

test("an idle agent stays idle after a compaction", async () => {
  const { chat, steps, run } = await desk({ config: { compaction: { auto: false } } });
  await run("read 1 12");
  const before = steps().length;
  const terminal = await chat(["--continue"]);
  await terminal.ask("/compact", /compacted/i);
  await terminal.ask("ping", "Heard ping");
  const since = steps().slice(before);
  expect(since.map(({ prefix }) => prefix)).toEqual(["changed"]);
});

test("a saved chat whose session log is gone is still listed and forgotten", async () => {
  const home = await desk();
  await home.run("hello");
  const [id] = await ids(home);
  rmSync(join(home.tidemarkHome, "tenants/local/sessions"), { recursive: true });
  expect((await runTidemark(["forget", id, "--yes"], home)).stdout).toContain("Forgot 1 session");
  expect(filesIn(join(home.tidemarkHome, "tenants"))).toEqual([]);
});

test.each(["missing", "zeroed"])("a saved chat that is %s is named, and a new one works", async (kind) => {
  const home = await desk();
  await home.run("hello");
  const [id] = await ids(home);
  DAMAGE[kind](filesIn(join(home.tidemarkHome, "tenants/local/chats"))[0]);
  expect(await home.run("--continue", "again")).toMatchObject({ code: 1, stderr: expect.stringContaining(id) });
  expect((await home.run("afresh")).stdout).toContain("Heard afresh");
});

describe.skipIf(!canMount())("an agent goes on, and says why it cannot save", () => {
  test.each([
    ["fill", "the disk is full"],
    ["makeReadOnly", "is read-only"],
  ])("after %s", async (fault, cause) => {
    const disk = mountDisk();
    const { run } = await desk({ env: { TIDEMARK_HOME: join(disk.path, "home") } });
    disk[fault]();
    const { stdout, stderr } = await run("read 1 3");
    expect([stdout, stderr]).toEqual(["Read up to 3.\n", expect.stringContaining(cause)]);
    expect(stderr.split(cause).length - 1).toBeLessThanOrEqual(2);
  });
});

describe("retention is applied by", () => {
  test.each([
    ["run", ({ run }) => run("hello")],
    ["chat", ({ chat }) => chat()],
    ["mcp", (home) => runTidemark(["mcp"], home)],
    ["the hook before a host's summary", preCompact],
  ])("%s", async (_, start) => {
    const home = await desk({ config: { archive: { retention_days: 7 } } });
    for (const [id, days] of Object.entries({ old: 8, recent: 6 }))
      await createSession({ id, clock: () => Date.now() - days * 86_400_000, store: openHomeStore(home.env) }).touch();
    await start(home);
    expect((await ids(home)).filter((id) => id === "old" || id === "recent")).toEqual(["recent"]);
  });
});

test("the words that a hook keeps are handed back once", async () => {
  const { cwd, env } = await desk();
  await preCompact({ cwd, env });
  const input = JSON.stringify({ hook_event_name: "SessionStart", source: "compact", session_id: "hosted", cwd });
  expect((await runTidemark(["hook"], { cwd, env, input })).stdout).toContain("Add no dependencies.");
  expect((await runTidemark(["hook"], { cwd, env, input })).stdout).toBe("");
});

test("the words that a hook keeps for a summary that never ends are forgotten with their session", async () => {
  const home = await desk();
  expect((await preCompact(home)).code).toBe(0);
  await runTidemark(["forget", "hosted", "--yes"], home);
  expect(filesIn(home.tidemarkHome).filter((path) => !path.includes("config"))).toEqual([]);
});

function preCompact({ cwd, env }) {
  const transcript_path = join(cwd, "transcript.jsonl");
  const message = { role: "user", content: "Add no dependencies." };
  writeFileSync(
    transcript_path,
    `${JSON.stringify({ type: "user", uuid: "a", parentUuid: null, sessionId: "hosted", message })}\n`,
  );
  const input = JSON.stringify({ hook_event_name: "PreCompact", session_id: "hosted", cwd, transcript_path });
  return runTidemark(["hook"], { cwd, env, input });
}
