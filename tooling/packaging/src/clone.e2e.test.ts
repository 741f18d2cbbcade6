import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { stranger } from "./stranger.ts";

const user = stranger();
let clone: string;
const pnpm = (command) => user.run(`npx -y pnpm@10 ${command} 2>&1`, clone);

beforeAll(async () => {
  clone = await user.clone();
});

test("pnpm test needs no other step, and changes no file", async () => {
  const output = await pnpm("test examples apps/cli/src/mcp");
  expect(output).toMatch(/Tests .*\d+ passed/);
  expect(await user.run("git status --porcelain", clone)).toBe("");
});

test("pnpm demo runs to its end", async () => {
  expect(await pnpm("demo")).toContain("byte for byte");
});

test("a build follows changes to the packages that are bundled, and their undoing", async () => {
  const dist = join(clone, "apps/cli/dist");
  const built = async () => {
    await pnpm("build --filter=@tidemark/cli");
    const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const text = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join();
    return [...new Set(text.match(/new-in-\w+/g))].sort();
  };
  const added = join(clone, "packages/claude-plugin/plugin/added.md");
  appendFileSync(join(clone, "packages/core/src/errors.ts"), 'console.log("new-in-core");');
  expect(await built()).toEqual(["new-in-core"]);
  writeFileSync(added, "new-in-plugin");
  expect(await built()).toEqual(["new-in-core", "new-in-plugin"]);
  rmSync(added);
  await user.run("git checkout .", clone);
  expect(await built()).toEqual([]);
});
