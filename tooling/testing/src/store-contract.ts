import { beforeEach, describe, expect, test } from "vitest";
// By path, so that core's tests can use this package without a cycle in the workspace.
import type { Store } from "../../../packages/core/src/archive/store.ts";

/** Opens an empty store twice, as two processes would. A store that cannot be shared is returned twice. */
export type OpenStore = () => [Store, Store] | Promise<[Store, Store]>;

const TEXTS = [
  "",
  " padded ",
  "\uFEFF日本語 🌊 \u2028 \0",
  JSON.stringify({ nul: "\0", half: "\ud83c", breaks: "\r\n\x1e", sql: "'; --\\x00 $1" }),
  "é".repeat(1_500_000),
];
const BAD_KEYS = ["", "/a", "a/", "a//b", "../a", "a.b", "A", "a b", "a\n", "a\\b", "é", "a".repeat(241)];
const FAILED = { name: "TidemarkError", code: "store_failed" };

/** Declares the tests that every `Store` must pass. */
export function describeStoreContract(name: string, open: OpenStore): void {
  describe(`${name} keeps the store contract`, () => {
    let store: Store;
    let other: Store;
    beforeEach(async () => {
      [store, other] = await open();
    });

    test("starts empty", async () => {
      expect(await store.get("a/b")).toBeUndefined();
      expect(await store.read("a/b")).toMatchObject({ lines: [], fromStart: true });
      expect(await store.list("a")).toEqual([]);
      await store.delete("a/b");
      expect(await store.size()).toBe(0);
    });

    test("names every key, at any depth", async () => {
      expect(await other.keys()).toEqual([]);
      await store.create("top", "x");
      await store.create("a/b/document", "x");
      await store.append("a/log", "x");
      expect((await other.keys()).sort()).toEqual(["a/b/document", "a/log", "top"]);
    });

    test("gives back any text exactly", async () => {
      for (const [index, text] of TEXTS.entries()) {
        await store.create(`texts/${index}`, text);
        await store.append("log", text);
        expect(await other.get(`texts/${index}`)).toBe(text);
      }
      expect((await other.read("log")).lines).toEqual(TEXTS);
    });

    test("lets exactly one of many writers win a document", async () => {
      const values = Array.from({ length: 16 }, (_, index) => `${index}\r\n`.repeat(5000));
      const won = await Promise.all(values.map((value, index) => (index % 2 ? store : other).create("a/b", value)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await store.create("a/b", "late")).toBe(false);
      expect(await store.get("a/b")).toBe(values[won.indexOf(true)]);
    });

    test("frees a deleted key, and leaves the keys below it", async () => {
      await store.create("a", "");
      await store.create("a/b", "below");
      expect(await store.create("a", "second")).toBe(false);
      await other.delete("a");
      expect(await store.get("a")).toBeUndefined();
      expect(await store.create("a", "third")).toBe(true);
      expect(await store.get("a/b")).toBe("below");
    });

    test("lists the documents and logs directly inside a folder", async () => {
      for (const key of ["a_b/one", "a_b/deep/two", "a_bc/three", "axb/four", "a_b", "a_b/gone"]) {
        await store.create(key, "x");
      }
      await store.append("a_b/log", "1");
      await store.append("a_b/log", "2");
      await store.delete("a_b/gone");
      expect((await other.list("a_b")).sort()).toEqual(["log", "one"]);
      expect(await other.list("a_b/deep")).toEqual(["two"]);
    });

    test("reads only what was appended since a cursor", async () => {
      const missing = await store.read("log");
      await store.append("log", "один");
      const first = await store.read("log", missing.cursor);
      expect(first).toMatchObject({ lines: ["один"], fromStart: true });
      expect(await other.read("log", first.cursor)).toEqual({ lines: [], cursor: first.cursor, fromStart: false });
      await other.append("log", "two");
      await other.append("elsewhere", "x");
      await other.append("log", "three");
      expect(await store.read("log", first.cursor)).toMatchObject({ lines: ["two", "three"], fromStart: false });
    });

    test.each([0, 1, 2, 3])("starts again when a log of 2 lines is replaced by one of %i", async (count) => {
      await store.append("log", "same");
      await store.append("log", "same");
      const { cursor } = await store.read("log");
      await other.delete("log");
      const lines = Array<string>(count).fill("same");
      for (const line of lines) await other.append("log", line);
      expect(await store.read("log", cursor)).toMatchObject({ lines, fromStart: true });
    });

    test("shows a follower every line of concurrent appenders, once and in order", async () => {
      const writers = ["a", "b", "c", "d", "e", "f"];
      const linesOf = (writer: string): string[] => Array.from({ length: 50 }, (_, index) => writer + index);
      let done = false;
      const writing = Promise.all(
        writers.map(async (writer, index) => {
          for (const line of linesOf(writer)) await (index % 2 ? store : other).append("log", line);
        }),
      ).finally(() => {
        done = true;
      });
      const seen: string[] = [];
      for (let cursor: number | undefined, last = false; !last; await new Promise(setImmediate)) {
        last = done;
        const page = await store.read("log", cursor);
        seen.push(...page.lines);
        cursor = page.cursor;
      }
      await writing;
      expect(seen).toEqual((await other.read("log")).lines);
      for (const writer of writers) expect(seen.filter((line) => line.startsWith(writer))).toEqual(linesOf(writer));
    });

    test("counts the bytes it holds", async () => {
      await store.create("a/document", "é".repeat(5000));
      await store.append("a/b/log", "x".repeat(3000));
      expect(await other.size()).toBeGreaterThanOrEqual(13_000);
      expect(await other.size()).toBeLessThan(13_100);
      await store.delete("a/document");
      await store.delete("a/b/log");
      expect(await other.size()).toBe(0);
    });

    test("refuses malformed keys and lines, and stores nothing of them", async () => {
      for (const key of BAD_KEYS) {
        for (const method of ["get", "read", "list", "delete"] as const) {
          await expect(store[method](key)).rejects.toMatchObject(FAILED);
        }
        await expect(store.create(key, "x")).rejects.toMatchObject(FAILED);
        await expect(store.append(key, "x")).rejects.toMatchObject(FAILED);
      }
      for (const line of ["a\nb", "a\r", "a\x1eb"])
        await expect(store.append("log", line)).rejects.toMatchObject(FAILED);
      expect(await store.size()).toBe(0);
      expect(await store.create("a".repeat(240), "x")).toBe(true);
    });
  });
}
