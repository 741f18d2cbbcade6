import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compact, listSessions, restore } from "@tidemark/core";
import { openHomeStore } from "@tidemark/node";
import { runTidemark, tempDirectory } from "@tidemark/testing";
import { canMount, DAMAGE, filesIn, killedAt, mountDisk } from "@tidemark/testing/faults";
import { describe, expect, test } from "vitest";
import { sampleConversation } from "../../demo/conversation.ts";
import { workspace } from "./fixtures/workspace.ts";

const original = sampleConversation();
const COMPACT = ["compact", "session.json", "--out", "out.json"];
const FORGET = ["forget", "--all", "--yes"];

const restored = ({ env, read }, name = "out.json") => restore(JSON.parse(read(name)), { store: openHomeStore(env) });
const hasResult = ({ cwd }) => existsSync(join(cwd, "out.json"));
const stored = ({ env }) => filesIn(env.TIDEMARK_HOME);

/** Kills a command at seeded points, one to three changes apart, until it gets to its end. */
async function killThroughout(args, prepare, check) {
  let kills = 0;
  for (let point = 0, seed = 7; ; point += 1 + (seed % 3), kills++) {
    const home = workspace();
    await prepare(home);
    const { code } = await runTidemark(args, { ...home, env: { ...home.env, ...killedAt(point) } });
    await check(home);
    if (code !== null) return expect([code, kills > 3]).toEqual([0, true]);
    seed = (seed * 48_271) % 2_147_483_647;
  }
}

describe("killed at any point", { timeout: 300_000 }, () => {
  test("compact leaves no result without its archive, and nothing that forget misses", async () => {
    await killThroughout(
      COMPACT,
      () => {},
      async (home) => {
        expect(JSON.parse(home.read("session.json"))).toEqual(original);
        if (hasResult(home)) expect(await restored(home)).toEqual(original);
        const copy = { TIDEMARK_HOME: tempDirectory() };
        cpSync(home.tidemarkHome, copy.TIDEMARK_HOME, { recursive: true });
        const again = await compact(original, { store: openHomeStore(copy) });
        expect(await restore(again.request, again)).toEqual(original);
        await home.run(FORGET);
        expect(stored(home)).toEqual([]);
      },
    );
  });

  test("forget is finished by the next", async () => {
    await killThroughout(
      FORGET,
      ({ env }) => compact(original, { store: openHomeStore(env) }),
      async (home) => {
        await home.run(FORGET);
        expect(stored(home)).toEqual([]);
      },
    );
  });
});

describe.skipIf(!canMount())("a failing disk", () => {
  test.each([0, 40_000])(
    "with %i bytes free gives no result, says why, and works once there is room",
    async (spare) => {
      const disk = mountDisk();
      const home = workspace({ TIDEMARK_HOME: join(disk.path, "home") });
      disk.fill(spare);
      const { code, stderr } = await home.run(COMPACT);
      expect([code, hasResult(home), stderr]).toEqual([1, false, expect.stringContaining("the disk is full")]);
      disk.repair();
      await home.run(COMPACT);
      expect(await restored(home)).toEqual(original);
    },
  );

  test("that is full keeps the old output file, and can be freed by forget", async () => {
    const disk = mountDisk();
    const home = workspace({ TIDEMARK_HOME: join(disk.path, "home") });
    const out = join(disk.path, "out.json");
    await home.run(COMPACT);
    writeFileSync(out, "before");
    disk.fill();
    expect((await home.run(["restore", "out.json", "--out", out])).stderr).toContain("the disk is full");
    expect(readFileSync(out, "utf8")).toBe("before");
    expect((await home.run(FORGET)).code).toBe(0);
    expect(stored(home)).toEqual([]);
  });

  test("that is read-only can still be searched and restored from", async () => {
    const disk = mountDisk();
    const home = workspace({ TIDEMARK_HOME: join(disk.path, "home") });
    await home.run(COMPACT);
    disk.makeReadOnly();
    for (const args of [["compact", "session.json", "--out", "-"], FORGET])
      expect(await home.run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining("is read-only") });
    expect((await home.run("recall 33114ms")).stdout).toContain("33114ms");
    expect(JSON.parse((await home.run("restore out.json --out -")).stdout)).toEqual(original);
  });
});

describe.each(["chunks", "archives", "compactions", "sessions"])("a file in %s", (folder) => {
  test.each(Object.keys(DAMAGE))("that is %s gives no wrong history, and stops no later work", async (kind) => {
    const home = workspace();
    const store = openHomeStore(home.env);
    const { request } = await compact(original, { store });
    const damage = () => DAMAGE[kind](stored(home).find((path) => path.includes(`/${folder}/`)));
    damage();

    const { code, stdout, stderr } = await home.run("restore - --out -", JSON.stringify(request));
    if (code === 0) expect(JSON.parse(stdout)).toEqual(original);
    else expect(stderr).toMatch(/^[^\n]*(damaged or missing|no archive \w+ here|report is missing)[^\n]*\n$/);

    const onward = await compact(request, { store, budget: 2500 });
    expect(JSON.stringify(onward.request)).toContain(JSON.stringify(original.messages[0].content).slice(1, 40));
    await compact(original, { store });
    expect(await restore(request, { store })).toEqual(original);

    damage();
    await home.run(FORGET);
    expect(stored(home)).toEqual([]);
  });
});

test("compact says that it skipped damaged lines of the session's log", async () => {
  const home = workspace();
  await home.run(COMPACT);
  DAMAGE["altered but still JSON"](stored(home).find((path) => path.includes("/sessions/")));
  expect(await home.run(COMPACT)).toMatchObject({ code: 0, stderr: expect.stringContaining("damaged lines") });
});

describe("processes on one session", () => {
  test("each get a result that restores", async () => {
    const home = workspace();
    const budgets = ["3k", "4k", "4000"];
    await Promise.all(budgets.map((budget) => home.run(`compact session.json -b ${budget} --out ${budget}.json`)));
    for (const budget of budgets) expect(await restored(home, `${budget}.json`)).toEqual(original);
    expect(await listSessions(openHomeStore(home.env))).toMatchObject([{ compactions: 3 }]);
  });

  test("a compaction beside forget is whole wherever its session is still listed", async () => {
    const home = workspace();
    const store = openHomeStore(home.env);
    for (let round = 0; round < 4; round++) {
      const { sessionId } = await compact(original, { store });
      const results = await Promise.all([home.run(COMPACT), home.run(["forget", sessionId, "--yes"])]);
      expect(results.map(({ code }) => code)).toEqual([0, 0]);
      if ((await listSessions(store)).length > 0) expect(await restored(home)).toEqual(original);
    }
    await home.run(FORGET);
    expect(stored(home)).toEqual([]);
  });
});

test("a 64-bit id stays exact in the result, the archive and the restored conversation", async () => {
  const home = workspace();
  const json = JSON.stringify(original).replaceAll('"input":{"', '"input":{"channel":1234567890123456789,"');
  const { stdout } = await home.run("compact - -b 8k", json);
  expect(stdout).toContain('"channel":1234567890123456789');
  expect((await home.run("restore -", stdout)).stdout).toBe(`${json}\n`);
  const { hits } = JSON.parse((await home.run("recall 1234567890123456789 --json")).stdout);
  expect((await home.run(["recall", hits[0].handle])).stdout).toContain("1234567890123456789");
});
