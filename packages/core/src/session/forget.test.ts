import fc from "fast-check";
import { expect, test } from "vitest";
import {
  compact,
  createMemoryStore,
  createSession,
  forget,
  forgetIdle,
  listSessions,
  restore,
  TidemarkError,
} from "../index.ts";
import { archived, filler, history, step } from "./fixtures/archived.ts";

const shared = step("shared", `needle ${filler(0, 135_000)}`);
const mine = history([...shared, ...step("mine", "private remark")]);
const theirs = history([...shared, ...step("theirs", "other remark")]);

/** Calls `before` ahead of every operation. */
function intercept(store, before) {
  const entries = Object.entries(store).map(([name, run]) => [
    name,
    async (...args) => {
      await before(name);
      return run(...args);
    },
  ]);
  return Object.fromEntries(entries);
}

function dyingAfter(store, operations) {
  let left = operations;
  return intercept(store, () => {
    if (left-- <= 0) throw new TidemarkError("store_failed", "The process died.");
  });
}

test("forgetting leaves nothing, and can be repeated", async () => {
  const { store, session } = await archived(mine);
  await session.pin("private note");
  expect(await forget(store, session.id)).toEqual({ sessions: [session.id], archives: 1 });
  expect(await store.size()).toBe(0);
  expect(await forget(store, session.id)).toEqual({ sessions: [], archives: 0 });
});

test("what another session shares stays until that one goes too", async () => {
  const { store, session } = await archived(mine);
  const other = await archived(theirs, { store });
  await forget(store, session.id);
  expect(await restore(other.prepared.request, { store })).toEqual(theirs);
  for (const name of await store.list("chunks")) expect(await store.get(`chunks/${name}`)).not.toContain("private");
  await forget(store, other.session.id);
  expect(await store.size()).toBe(0);
});

test("a fork that has made no request yet keeps its prefix and its archive", async () => {
  const { store, session, prepared } = await archived(mine);
  const fork = await session.fork();
  await forget(store, session.id);
  expect((await fork.prepare(mine)).request).toEqual(prepared.request);
  expect(await restore(prepared.request, { store })).toEqual(mine);
  await forget(store, fork.id);
  expect(await store.size()).toBe(0);
});

test("a forget that dies at any point is finished by the next", async () => {
  for (let operations = 0, done = false; !done; operations += 1) {
    const { store, session } = await archived(mine);
    done = await forget(dyingAfter(store, operations), session.id).catch(() => false);
    await forget(store, session.id);
    expect(await store.size()).toBe(0);
  }
});

test("what a compaction that died had written is forgotten too", async () => {
  for (let operations = 0, done = false; !done; operations += 1) {
    const store = createMemoryStore();
    done = await archived(mine, { id: "a", store: dyingAfter(store, operations) }).catch(() => false);
    await forget(store, "a");
    expect(await store.size()).toBe(0);
  }
});

test("a full disk can be freed", async () => {
  const { store, session } = await archived(mine);
  const full = intercept(store, (name) => {
    if (name === "create" || name === "append") throw new TidemarkError("store_failed", "The disk is full.");
  });
  await forget(full, session.id);
  expect(await store.size()).toBe(0);
});

test.each([
  ["a chunk", theirs],
  ["the whole archive", mine],
])("a compaction that shares %s survives a forget at any moment, even one that dies", async (_, body) => {
  for (let moment = 0, reached = true; reached; moment += 1) {
    for (const lifetime of [Infinity, moment + 1, moment + 5]) {
      const { store, session } = await archived(mine);
      let [count, written] = [0, undefined];
      const racing = intercept(dyingAfter(store, lifetime), async () => {
        if (count++ !== moment) return;
        written = await compact(body, { store, budget: 4000, sessionId: "other" });
      });
      await forget(racing, session.id).catch(() => forget(store, session.id));
      reached = written !== undefined;
      if (reached) expect(await restore(written.request, { store })).toEqual(body);
    }
  }
});

test.each([
  ["once", (store) => compact(theirs, { store, budget: 4000, sessionId: "a" })],
  ["in a session", async (store) => (await archived(theirs, { store, id: "a" })).prepared],
])("a compaction %s whose own session is forgotten meanwhile is whole, and can be forgotten", async (_, run) => {
  for (let moment = 0, reached = true; reached; moment += 1) {
    const { store } = await archived(mine, { id: "a" });
    let count = 0;
    const { request } = await run(intercept(store, () => count++ === moment && forget(store, "a")));
    reached = count > moment;
    expect(await restore(request, { store })).toEqual(theirs);
    expect((await listSessions(store)).map(({ id }) => id)).toEqual(["a"]);
    await forget(store, "a");
    expect(await store.size()).toBe(0);
  }
});

test("two forgets and a compaction may interleave in any order", async () => {
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    const { store } = await archived(mine, { id: "a" });
    await createSession({ store, id: "b" }).prepare(mine);
    const slow = intercept(store, () => scheduler.schedule(Promise.resolve()));
    const [{ prepared }] = await scheduler.waitFor(
      Promise.all([archived(theirs, { store: slow, id: "c" }), forget(slow, "a"), forget(slow, "b")]),
    );
    expect(await restore(prepared.request, { store })).toEqual(theirs);
    await forget(store, "c");
    expect(await store.size()).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("retention takes only the sessions that are known to be idle", async () => {
  const [store, day] = [createMemoryStore(), 86_400_000];
  await archived(mine, { store, id: "old", clock: () => day - 1 });
  await archived(theirs, { store, id: "recent", clock: () => day });
  await archived(history(), { store, id: "timeless" });
  expect(await forgetIdle(store, { days: 30, now: 31 * day })).toEqual({ sessions: ["old"], archives: 1 });
  expect((await listSessions(store)).map(({ id }) => id)).toEqual(["recent", "timeless"]);
});
