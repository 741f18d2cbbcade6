import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openHomeStore } from "@tidemark/node";
import { tempDirectory } from "@tidemark/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { used, writeClaudeSettings, writeResponse } from "../../fake-host/claude.ts";
import { Daemon } from "../../fake-host/daemon.ts";
import { installFromFolder } from "../../fake-host/install.ts";

const plugin = await installFromFolder();

async function start(values = {}, agent = {}) {
  const daemon = new Daemon(plugin);
  daemon.values = values;
  await daemon.open("a", {}, agent);
  return daemon;
}

/** Ends a turn at each size, and returns the sizes at which a nudge came. */
async function nudgesAt(daemon, sizes, window) {
  const nudged = [];
  for (const size of sizes) {
    const before = daemon.agents.sent.length;
    await daemon.endTurn("a", used(size, window));
    if (daemon.agents.sent.length > before) nudged.push(size);
  }
  expect(daemon.agents.damage).toEqual([]);
  return nudged;
}

const marksOf = (daemon) => openHomeStore(daemon.user.env).list("paseo/nudged");

afterEach(() => vi.useRealTimers());

describe("when it comes", () => {
  test("once, before compaction on either window, and again after the context has fallen", async () => {
    const small = [89_999, 90_000, 91_000, 100_000, 631, 95_000, 96_000];
    expect(await nudgesAt(await start(), small)).toEqual([90_000, 95_000]);
    expect(await nudgesAt(await start(), [95_000, 449_999, 450_000, 500_000], 1_000_000)).toEqual([450_000]);
  });

  test("with its text filled in, and never as a command", async () => {
    const daemon = await start({ nudgeText: "/clear {pct}% of {window}, until {compact}%" });
    await daemon.endTurn("a", used(96_000));
    expect(daemon.agents.sent).toEqual([{ agentId: "a", text: "[Tidemark] /clear 48% of 200,000, until 54%" }]);
  });

  test("with a sensible text where Claude never compacts", async () => {
    const daemon = await start({ nudgeText: "{compact}" });
    writeClaudeSettings(daemon.user.home, { env: { DISABLE_AUTO_COMPACT: "1" } });
    await daemon.endTurn("a", used(150_000));
    expect(daemon.agents.sent[0].text).toBe("[Tidemark] 100");
  });

  test("not once Claude is about to compact", async () => {
    expect(await nudgesAt(await start(), [108_000])).toEqual([]);
  });

  test.each([
    ["when disabled", { enabled: false }, {}],
    ["at 0%", { nudgePercent: 0 }, {}],
    ["for a provider that is not listed", { providers: ["work"] }, {}],
    ["for a sub-agent", {}, { labels: { "paseo.parent-agent-id": "parent" } }],
  ])("never %s", async (_, values, agent) => {
    expect(await nudgesAt(await start(values, agent), [95_000, 100_000])).toEqual([]);
  });

  test("not after being switched off, nor in a chat that opened while it was off", async () => {
    const daemon = await start();
    daemon.values = { enabled: false };
    expect(await nudgesAt(daemon, [95_000])).toEqual([]);
    await daemon.open("a", { reason: "resume" });
    daemon.values = {};
    expect(await nudgesAt(daemon, [96_000])).toEqual([]);
    await daemon.open("a", { reason: "refresh" });
    expect(await nudgesAt(daemon, [97_000])).toEqual([97_000]);
  });

  test("before the point that the chat opened with, after the settings have moved it", async () => {
    const daemon = await start();
    daemon.values = { compactPercent: 90, nudgePercent: 80 };
    expect(await nudgesAt(daemon, [97_000, 97_200])).toEqual([97_200]);
  });

  test("before the point that a settings.json imposes", async () => {
    const daemon = await start();
    writeClaudeSettings(daemon.user.cwd, { env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "30" } });
    expect(await nudgesAt(daemon, [48_000, 49_000])).toEqual([49_000]);
  });
});

describe("what it must not disturb", () => {
  test.each([
    ["a turn that the user has started", { status: "running" }, "completed"],
    ["a permission request", { pendingPermissions: [{}] }, "completed"],
    ["an archived agent", { archivedAt: "2027-01-01" }, "completed"],
    ["a closed agent", { status: "closed" }, "completed"],
    ["an agent that the user has stopped", {}, "canceled"],
    ["an agent that has failed", {}, "failed"],
  ])("%s, and it stays armed", async (_, state, outcome) => {
    const daemon = await start();
    await daemon.endTurn("a", { ...used(95_000), ...state }, outcome);
    expect(daemon.agents.sent).toEqual([]);
    daemon.agents.set("a", { pendingPermissions: [], archivedAt: null });
    expect(await nudgesAt(daemon, [96_000])).toEqual([96_000]);
  });

  test("a turn that starts between the last look and the send", async () => {
    const daemon = await start();
    const { ref } = daemon.agents.paseo.agents;
    daemon.agents.paseo.agents.ref = (id) => ({
      ...ref(id),
      send: (...args) => {
        daemon.agents.set(id, { status: "running" });
        return ref(id).send(...args);
      },
    });
    expect(await nudgesAt(daemon, [95_000])).toEqual([95_000]);
  });

  test("waits for a record that is late in turning idle", async () => {
    const daemon = await start();
    setTimeout(() => daemon.agents.set("a", { status: "idle" }), 50);
    await daemon.endTurn("a", { ...used(95_000), status: "running" });
    expect(daemon.agents.sent).toHaveLength(1);
  });

  test("overlapping hooks send one nudge", async () => {
    const daemon = await start();
    await Promise.all([1, 2, 3].map(() => daemon.endTurn("a", used(95_000))));
    expect(daemon.agents.sent).toHaveLength(1);
  });

  test("a send that fails is logged and tried after the next turn", async () => {
    const daemon = await start();
    const { ref } = daemon.agents.paseo.agents;
    vi.spyOn(daemon.agents.paseo.agents, "ref").mockImplementationOnce((id) => ({
      ...ref(id),
      send: () => Promise.reject(new Error("not connected")),
    }));
    expect(await nudgesAt(daemon, [95_000, 96_000])).toEqual([96_000]);
    expect(daemon.logs[0]).toContain("not connected");
  });
});

describe.concurrent("the context size", () => {
  const sentAt = (daemon) => daemon.agents.sent.map(({ text }) => text);

  test("comes from Paseo while the transcript is behind", async () => {
    const daemon = await start({ nudgeText: "{pct}" });
    writeResponse(join(daemon.user.home, ".claude"), daemon.user.cwd, 20_000);
    await daemon.endTurn("a", used(96_000));
    expect(sentAt(daemon)).toEqual(["[Tidemark] 48"]);
  });

  test.each([
    ["several times the window", used(900_000)],
    ["missing", { persistence: { sessionId: "session-1" } }],
  ])("comes from the transcript when Paseo's is %s", async (_, state) => {
    const daemon = await start({ nudgeText: "{pct}" });
    writeResponse(join(daemon.user.home, ".claude"), daemon.user.cwd, 96_000);
    await daemon.endTurn("a", state);
    expect(sentAt(daemon)).toEqual(["[Tidemark] 48"]);
  });

  test("is not taken from the previous turn of a late transcript, in a profile's own folder", async () => {
    const daemon = new Daemon(plugin);
    const folder = tempDirectory();
    daemon.values = { nudgeText: "{pct}" };
    daemon.agents.profiles = { work: { extends: "claude", env: { CLAUDE_CONFIG_DIR: folder } } };
    await daemon.open("a", { provider: "work" });
    writeResponse(folder, daemon.user.cwd, 20_000, Date.now() - 60_000);
    await daemon.startTurn("a");
    setTimeout(() => writeResponse(folder, daemon.user.cwd, 96_000), 500);
    await daemon.endTurn("a", used(900_000));
    expect(sentAt(daemon)).toEqual(["[Tidemark] 48"]);
  });

  test("is unknown without either, which neither nudges nor re-arms", async () => {
    expect(await nudgesAt(await start(), [95_000, 900_000, 96_000])).toEqual([95_000]);
  });

  test("is not the stale one that Paseo reports after /clear", async () => {
    const daemon = await start();
    await daemon.endTurn("a", used(95_000), "canceled");
    await daemon.endTurn("a", used(95_000, 200_000, "session-2"));
    expect(daemon.agents.sent).toEqual([]);
    await daemon.endTurn("a", used(96_000, 200_000, "session-2"));
    await daemon.endTurn("a", used(96_000, 200_000, "session-3"));
    await daemon.endTurn("a", used(97_000, 200_000, "session-3"));
    expect(daemon.agents.sent).toHaveLength(2);
  });
});

describe("the memory of a nudge", () => {
  test("survives a reload of the plugin, and goes when the agent is archived", async () => {
    const daemon = await start();
    expect(await nudgesAt(daemon, [95_000])).toEqual([95_000]);
    await daemon.reloadPlugin();
    await daemon.open("a", { reason: "refresh" });
    expect(await nudgesAt(daemon, [96_000])).toEqual([]);
    expect(await marksOf(daemon)).toHaveLength(1);
    await daemon.archive("a");
    expect(await marksOf(daemon)).toEqual([]);
  });

  test("goes a month after the agent is deleted, and stays for one that lives", async () => {
    const daemon = await start();
    await daemon.open("b");
    for (const id of ["a", "b"]) await daemon.endTurn(id, used(95_000));
    daemon.agents.remove("b");
    vi.setSystemTime(Date.now() + 31 * 86_400_000);
    await daemon.reloadPlugin();
    await daemon.endTurn("a", used(96_000));
    expect(await marksOf(daemon)).toHaveLength(1);
    expect(await nudgesAt(daemon, [97_000])).toEqual([]);
  });

  test("that cannot be stored is logged, and no nudge is sent that would repeat for ever", async () => {
    const daemon = await start();
    writeFileSync(daemon.user.tidemarkHome, "");
    expect(await nudgesAt(daemon, [95_000])).toEqual([]);
    expect(daemon.logs[0]).toContain(daemon.user.tidemarkHome);
  });
});
