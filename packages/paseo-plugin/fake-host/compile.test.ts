import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInThisContext } from "node:vm";
import { tempDirectory } from "@tidemark/testing";
import { expect, test } from "vitest";
import { compile, contribute } from "./compile.ts";

const ENTRY = "export default function contribute() { return () => {}; }";

async function load(side, entry, files = {}) {
  const folder = tempDirectory();
  const name = side === "server" ? "index.server.ts" : "index.client.tsx";
  for (const [path, text] of Object.entries({ [name]: entry, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return contribute(runInThisContext(await compile(folder, side)), () => ({}), {});
}

test("loads a plugin that keeps the rules", async () => {
  const files = { "server/a.ts": 'import "node:fs"; import "../shared/b.ts";', "shared/b.ts": 'import "zod";' };
  expect(await load("server", `import "./server/a.ts"; ${ENTRY}`, files)).toBeTypeOf("function");
});

test.each([
  [
    "a Node built-in on the client",
    "client",
    'import "./client/a.ts";',
    { "client/a.ts": 'import "fs";' },
    /import fs/,
  ],
  ["a built-in in shared code", "server", 'import "./shared/a.ts";', { "shared/a.ts": 'import "fs";' }, /import fs/],
  ["React on the server", "server", 'import "react";', {}, /import react/],
  ["client code on the server", "server", 'import "./client/a.ts";', { "client/a.ts": "" }, /cannot import/],
  ["a module at the root", "server", 'import "./a.ts";', { "a.ts": "" }, /cannot import/],
  ["a package that is not there", "server", 'import "zod/mini";', {}, /resolve/],
  ["a type that is not there", "server", 'import type { A } from "@getpaseo/client";', {}, /resolve/],
  ["top-level await", "server", "await 1;", {}, /await/],
  ["import.meta.url", "server", 'new URL(".", import.meta.url);', {}, /Invalid URL/],
])("refuses %s", async (_, side, code, files, message) => {
  await expect(load(side, `${code} ${ENTRY}`, files)).rejects.toThrow(message);
});

test.each([
  ["export default () => () => {};", /default-export a function/],
  ["export default async function contribute() { return () => {}; }", /cleanup/],
])("refuses the entry %s", async (entry, message) => {
  await expect(load("server", entry)).rejects.toThrow(message);
});
