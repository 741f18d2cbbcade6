import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createMemoryStore } from "@tidemark/core";
import { REPOSITORY_ROOT, tempDirectory, tempHome } from "@tidemark/testing";
import { describeStoreContract } from "@tidemark/testing/store-contract";
import { expect, test } from "vitest";
import { createFileStore } from "./file-store.ts";

describeStoreContract("the memory store", () => {
  const store = createMemoryStore();
  return [store, store];
});

describeStoreContract("the file store", () => {
  const directory = join(tempDirectory(), "store");
  return [createFileStore(directory), createFileStore(directory)];
});

/** Runs `code` in another process, with `store` open on the directory. */
function inProcess(directory, code, limits = "") {
  const script = `import { createFileStore } from ${JSON.stringify(new URL("./file-store.ts", import.meta.url))};
    const store = createFileStore(${JSON.stringify(directory)}); ${code}`;
  const node = [process.execPath, "--conditions=tidemark-source", "--import=tsx", "--input-type=module", "-e", script];
  const { env } = tempHome({ TSX_DISABLE_CACHE: "1" });
  return spawn("sh", ["-c", `${limits}\nexec "$@"`, "sh", ...node], { cwd: REPOSITORY_ROOT, env });
}

test("makes nothing until the first write, and then nothing that others can read", async () => {
  const parent = tempDirectory();
  const store = createFileStore(join(parent, "home", "store"));
  await Promise.all([store.get("a"), store.read("a"), store.list("a"), store.delete("a"), store.size()]);
  expect(readdirSync(parent)).toEqual([]);
  await store.create("a/b/document", "x");
  await store.append("c/log", "x");
  const shared = readdirSync(parent, { recursive: true }).filter((path) => statSync(join(parent, path)).mode & 0o077);
  expect(shared).toEqual([]);
});

test("a torn line is never read and does not swallow the next", async () => {
  const directory = tempDirectory();
  const store = createFileStore(directory);
  await store.append("log", "one");
  appendFileSync(join(directory, "log.log"), Buffer.from('\x1e{"torn":"日').subarray(0, -1));
  const first = await store.read("log");
  await store.append("log", "two");
  expect(first.lines).toEqual(["one"]);
  expect((await store.read("log", first.cursor)).lines).toEqual(["two"]);
  expect((await store.read("log")).lines).toEqual(["one", "two"]);
});

test("goes on with a log that a power cut emptied, and refuses one from a newer version", async () => {
  const directory = tempDirectory();
  const store = createFileStore(directory);
  writeFileSync(join(directory, "emptied.log"), "");
  await store.append("emptied", "one");
  expect((await store.read("emptied")).lines).toEqual(["one"]);
  writeFileSync(join(directory, "newer.log"), "tidemark-log 2 5\n");
  await expect(store.read("newer")).rejects.toThrow(/newer Tidemark/);
});

test("processes that race win each document once and lose no line", async () => {
  const directory = tempDirectory();
  const children = ["a", "b", "c"].map((name) =>
    inProcess(
      directory,
      `console.log("ready"); await new Promise((go) => process.stdin.on("end", go).resume());
       for (let i = 0; i < 30; i++) {
         if (await store.create("documents/" + i, "${name}")) await store.append("wins", i + " ${name}");
         await store.append("long", "${name}".repeat(70000));
       }`,
    ),
  );
  await Promise.all(children.map((child) => once(child.stdout, "data")));
  for (const child of children) child.stdin.end();
  await Promise.all(children.map((child) => once(child, "exit")));
  const store = createFileStore(directory);
  const wins = (await store.read("wins")).lines.map((line) => line.split(" "));
  expect(wins).toHaveLength(30);
  for (const [index, name] of wins) expect(await store.get(`documents/${index}`)).toBe(name);
  expect((await store.read("long")).lines.filter((line) => line === line[0].repeat(70000))).toHaveLength(90);
});

test("no partial document is seen while its writer runs or after kill -9", async () => {
  const directory = tempDirectory();
  const store = createFileStore(directory);
  const child = inProcess(directory, `for (let i = 0; ; i++) await store.create("d/" + i, "x".repeat(4e6));`);
  const lengths = new Set();
  for (let seen = 0; seen < 5 && child.exitCode === null; ) {
    const value = await store.get(`d/${seen}`);
    if (value !== undefined && lengths.add(value.length)) seen++;
  }
  child.kill("SIGKILL");
  await once(child, "exit");
  for (const name of await store.list("d")) lengths.add((await store.get(`d/${name}`)).length);
  expect([...lengths]).toEqual([4e6]);
  writeFileSync(join(directory, ".drafts", `${child.pid}-draft`), "secret");
  await store.delete("a");
  expect(readdirSync(join(directory, ".drafts"))).toEqual([]);
});

test("deleting also removes drafts that dead writers left, but none being written", async () => {
  const directory = tempDirectory();
  const store = createFileStore(directory);
  await store.create("a", "x");
  const [abandoned, active] = ["abandoned", "active"].map((name) => join(directory, ".drafts", name));
  for (const draft of [abandoned, active]) writeFileSync(draft, "secret");
  utimesSync(abandoned, 1, 1);
  await store.delete("a");
  expect([abandoned, active].map(existsSync)).toEqual([false, true]);
});

test("a write that runs out of room names the cause and leaves the store whole", async () => {
  const directory = tempDirectory();
  const child = inProcess(
    directory,
    `const report = (error) => console.log(error.code, error.message);
     await store.append("log", "before");
     await store.create("big", "x".repeat(1e6)).catch(report);
     await store.append("log", "x".repeat(1e6)).catch(report);`,
    "ulimit -f 100",
  );
  expect((await text(child.stdout)).match(/^store_failed .*size limit/gm)).toHaveLength(2);
  const store = createFileStore(directory);
  await store.append("log", "after");
  expect(await store.get("big")).toBeUndefined();
  expect((await store.read("log")).lines).toEqual(["before", "after"]);
  expect(readdirSync(join(directory, ".drafts"))).toEqual([]);
});

test("says when a file is in the way of its folder", async () => {
  const path = join(tempDirectory(), "file");
  writeFileSync(path, "");
  await expect(createFileStore(path).create("a", "x")).rejects.toMatchObject({
    code: "store_failed",
    message: expect.stringContaining("a file is where a folder should be"),
  });
});
