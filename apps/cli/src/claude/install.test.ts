import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { runTidemark, TIDEMARK_BIN, tempDirectory, tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";

function userWith(text) {
  const user = tempHome();
  const path = join(user.home, ".claude", "settings.json");
  mkdirSync(dirname(path));
  writeFileSync(path, text);
  const read = () => readFileSync(path, "utf8");
  return { ...user, path, read, statusLine: () => JSON.parse(read().trim()).statusLine?.command };
}

const THEIRS = '{\n  "model": "opus",\n  "statusLine": {"type":"command",   "command":"my-line"}\n}';

test.each(["", "{ }\n", '{"a":1.0,"b":"\\u00e9"}', '\uFEFF{\r\n\t"env" : { "statusLine": "x" }\r\n}\r\n\r\n', THEIRS])(
  "uninstalling gives back %j byte for byte",
  async (text) => {
    const user = userWith(text);
    await runTidemark(["install", "claude", "--statusline"], user);
    await runTidemark(["install", "claude"], user);
    expect(user.statusLine()).toMatch(/tidemark\.js statusline$/);
    await runTidemark(["uninstall", "claude"], user);
    expect(user.read()).toBe(text);
    expect(readdirSync(dirname(user.path))).toEqual(["settings.json"]);
  },
);

test("an existing status line is not replaced without asking", async () => {
  const user = userWith(THEIRS);
  expect((await runTidemark(["install", "claude"], user)).stdout).toContain("--statusline");
  expect(user.read()).toBe(THEIRS);
});

test("changes made after the install survive the uninstall, and a link stays a link", async () => {
  const user = userWith("");
  rmSync(user.path);
  writeFileSync(join(user.cwd, "dotfile.json"), "{}");
  symlinkSync(join(user.cwd, "dotfile.json"), user.path);
  await runTidemark(["install", "claude"], user);
  writeFileSync(user.path, JSON.stringify({ theme: "dark", ...JSON.parse(user.read()) }, undefined, 4));
  await runTidemark(["uninstall", "claude"], user);
  expect(user.read()).toBe('{\n    "theme": "dark"\n}');
  expect(lstatSync(user.path).isSymbolicLink()).toBe(true);
});

test("broken settings, and a folder that is someone else's, are refused and left alone", async () => {
  const user = userWith('{"model": ');
  const folder = join(user.home, ".claude", "skills", "tidemark");
  expect(await runTidemark(["install", "claude"], user)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(user.path),
  });
  expect([user.read(), existsSync(folder)]).toEqual(['{"model": ', false]);

  writeFileSync(user.path, "{}");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "SKILL.md"), "mine");
  for (const command of ["install", "uninstall"]) expect((await runTidemark([command, "claude"], user)).code).toBe(1);
  expect(readdirSync(folder)).toEqual(["SKILL.md"]);
});

test("the plugin outlives the bundle that installed it, under any folder name, and leaves nothing behind", () => {
  const { env, home } = tempHome();
  env.CLAUDE_CONFIG_DIR = join(home, "it's $HOME", "claude");
  const copy = tempDirectory();
  cpSync(dirname(TIDEMARK_BIN), copy, { recursive: true });
  writeFileSync(join(copy, "package.json"), '{"type":"module"}');
  execFileSync(process.execPath, [join(copy, "tidemark.js"), "install", "claude"], { env });
  rmSync(copy, { recursive: true });

  const { command } = JSON.parse(readFileSync(join(env.CLAUDE_CONFIG_DIR, "settings.json"), "utf8")).statusLine;
  expect(execFileSync("sh", ["-c", command], { env, cwd: home, input: "{}" }).toString()).toContain("$0.00");
  execFileSync("sh", ["-c", command.replace(/statusline$/, "uninstall claude")], { env });
  expect(readdirSync(home)).toEqual([]);
});
