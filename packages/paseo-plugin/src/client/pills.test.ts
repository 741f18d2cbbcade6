import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { App } from "../../fake-host/app.ts";
import { used, writeResponse } from "../../fake-host/claude.ts";
import { Daemon } from "../../fake-host/daemon.ts";
import { installFromFolder } from "../../fake-host/install.ts";

const plugin = await installFromFolder();

async function start(agent = used(50_000), request = {}) {
  const daemon = new Daemon(plugin);
  await daemon.open("a", request, agent);
  const app = new App(daemon);
  await app.settle();
  return { daemon, app, labels: () => Object.fromEntries([...app.pills].map(([id, { label }]) => [id, label])) };
}

test("each agent's pill follows its context, and goes with the agent or the plugin", async () => {
  const { daemon, app, labels } = await start();
  await app.settle(async () => {
    await daemon.open("b");
    await daemon.open("homeless", { workspaceId: null });
  });
  expect(labels()).toEqual({ a: "25%", b: "–" });
  await app.settle(() => daemon.endTurn("b", used(300_000, 1_000_000)));
  expect(labels()).toEqual({ a: "25%", b: "30%" });
  await app.settle(() => daemon.archive("a"));
  await app.settle(() => daemon.agents.remove("b"));
  expect(labels()).toEqual({});
  await app.settle(() => daemon.open("c"));
  app.stop();
  await daemon.open("d");
  expect(labels()).toEqual({});
});

test("shows the transcript's size in place of an impossible one", async () => {
  const { daemon, app, labels } = await start();
  writeResponse(join(daemon.user.home, ".claude"), daemon.user.cwd, 60_000);
  await app.settle(() => daemon.agents.set("a", used(900_000)));
  expect(labels()).toEqual({ a: "30%" });
});

test("does not show the old session's size after /clear", async () => {
  const { daemon, app, labels } = await start();
  await app.settle(() => daemon.endTurn("a", used(50_000, 200_000, "session-2")));
  expect(labels()).toEqual({ a: "–" });
  await app.settle(() => daemon.endTurn("a", used(20_000, 200_000, "session-2")));
  expect(labels()).toEqual({ a: "10%" });
});

test("the popover shows the size and the points, and compacts", async () => {
  const { daemon, app } = await start();
  const close = vi.fn();
  const popover = await app.openPopover("a", close);
  expect(popover.text).toBe(
    "50,000 of 200,000 tokens (25%)\nNudge at 90,000 tokens, compaction at 108,000 tokens.\nCompact now",
  );
  await popover.press("Compact now");
  expect(daemon.agents.sent).toEqual([{ agentId: "a", text: "/compact" }]);
  expect(close).toHaveBeenCalled();
});

test.each([
  [{ status: "running" }, "is working"],
  [{ pendingPermissions: [{}] }, "permission"],
  [{ archivedAt: "2027-01-01" }, "archived"],
])("Compact now leaves an agent alone that has turned %j", async (state, reason) => {
  const { daemon, app } = await start();
  const popover = await app.openPopover("a");
  daemon.agents.set("a", state);
  await popover.press("Compact now");
  expect(popover.text).toContain(reason);
  expect(daemon.agents.sent).toEqual([]);
});

test("promises a sub-agent no nudge, and another provider's agent nothing", async () => {
  const child = await start({ ...used(50_000), labels: { "paseo.parent-agent-id": "parent" } });
  expect((await child.app.openPopover("a")).text).toContain("No nudge, compaction at 108,000");
  const codex = await start(used(50_000), { provider: "codex" });
  expect((await codex.app.openPopover("a")).text).toBe("50,000 of 200,000 tokens (25%)");
});
