import { compact, createSession } from "@tidemark/core";
import { openHomeStore } from "@tidemark/node";
import { runTidemark, tempDirectory } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { sampleConversation } from "../../demo/conversation.ts";
import { workspace } from "./fixtures/workspace.ts";

const DAY_MS = 86_400_000;

async function addSession({ env }, id, project, idleDays) {
  const clock = () => Date.now() - idleDays * DAY_MS;
  await createSession({ id, project, clock, store: openHomeStore(env) }).pin("A note");
}

async function sessionIds({ run }) {
  return JSON.parse((await run("forget --json")).stdout).sessions.map(({ id }) => id);
}

describe("tidemark recall", () => {
  test("searches this project, and fetches a handle from anywhere", async () => {
    const { run, env } = workspace();
    const { session } = JSON.parse((await run("compact session.json -b 3k --json")).stdout);
    const [{ handle }] = JSON.parse((await run("recall wh_77120 33114ms --json")).stdout).hits;
    const elsewhere = (...args) => runTidemark(["recall", ...args], { env, cwd: tempDirectory() });

    const missed = await elsewhere("33114ms");
    expect(missed.stdout).not.toContain(handle);
    expect(missed.stderr).toContain("--all");
    expect((await elsewhere("33114ms", "--all")).stdout).toContain(handle);
    expect((await elsewhere("33114ms", "--session", session.slice(0, 6))).stdout).toContain(handle);
    expect((await elsewhere(handle, "--raw")).stdout).toBe(sampleConversation().messages[2].content[0].content);
  });
});

describe("tidemark forget", () => {
  test("deletes nothing without a choice and consent", async () => {
    const home = workspace();
    await addSession(home, "first-one", home.cwd, 0);
    await addSession(home, "first-two", home.cwd, 1);
    expect((await home.run("forget --yes")).stdout).toContain("first-one");
    expect((await home.run("forget --all", "y\n")).stderr).toContain("Add --yes");
    expect((await home.run("forget first -y")).stderr).toContain("Several sessions");
    expect((await home.run("forget first-one other -y")).stderr).toContain('no session "other"');
    expect((await home.run("forget --older-than 2m -y")).stderr).toContain("whole days");
    expect((await home.run("forget --project misspelt -y")).stdout).toContain("No session matches");
    expect(await sessionIds(home)).toEqual(["first-one", "first-two"]);
  });

  test.each([
    ["old-there", ["new-here", "old-here"]],
    ["--project", ["old-there"]],
    ["--older-than 30d", ["new-here"]],
    ["--older-than 30 --project", ["new-here", "old-there"]],
    ["--all", []],
  ])("%s leaves %j", async (choice, left) => {
    const home = workspace();
    await addSession(home, "new-here", home.cwd, 29);
    await addSession(home, "old-here", home.cwd, 31);
    await addSession(home, "old-there", "/there", 32);
    expect((await home.run(`forget ${choice} --yes`)).code).toBe(0);
    expect(await sessionIds(home)).toEqual(left);
  });

  test("takes the archive id that compact printed, unless sessions share it", async () => {
    const home = workspace();
    const { report, session } = JSON.parse((await home.run("compact session.json --json")).stdout);
    expect((await home.run(`recall 33114ms --session ${report.archive}`)).stdout).toContain(`${report.archive}:`);
    const store = openHomeStore(home.env);
    await compact(sampleConversation(), { store, sessionId: "other" });
    expect((await home.run(`forget ${report.archive} -y`)).stderr).toMatch(/Several sessions use.*other/);
    await home.run("forget other -y");
    expect(await sessionIds(home)).toEqual([session]);
    await home.run(`forget ${report.archive} -y`);
    expect(await sessionIds(home)).toEqual([]);
  });

  test("leaves nothing of a compacted conversation", async () => {
    const { run, env } = workspace();
    await run("compact session.json");
    await run("forget --all --yes");
    expect(await openHomeStore(env).size()).toBe(0);
    expect((await run("restore session.compacted.json")).code).toBe(1);
  });

  test("a compaction applies retention, once it is set", async () => {
    const home = workspace();
    await addSession(home, "old", home.cwd, 8);
    await home.run("compact session.json");
    expect(await sessionIds(home)).toContain("old");
    await home.run("config set archive.retention_days 7");
    await home.run("compact session.json");
    expect(await sessionIds(home)).toEqual([expect.not.stringMatching(/^old$/)]);
  });
});
