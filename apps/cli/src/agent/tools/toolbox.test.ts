import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createSession } from "@tidemark/core";
import { tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";
import { callTool } from "./toolbox.ts";

function project(files = {}) {
  const { cwd, home, env } = tempHome();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const use = (toolName, input, allowed = ["edit", "shell"]) =>
    callTool(
      { toolCallId: "1", toolName, input },
      {
        cwd,
        env,
        session: createSession(),
        signal: new AbortController().signal,
        allowed: new Set(allowed),
        onStart() {},
      },
    );
  return { cwd, home, use, text: (path) => readFileSync(join(cwd, path), "utf8") };
}

test("a path that leads out of the folder needs approval, however it gets there", async () => {
  const { cwd, home, use } = project({ "..notes": "mine" });
  writeFileSync(join(home, "secret"), "hidden words");
  symlinkSync(join(home, "secret"), join(cwd, "file-link"));
  symlinkSync(home, join(cwd, "folder-link"));
  symlinkSync("../home/new", join(cwd, "dangling"));
  for (const path of ["../home/secret", join(home, "secret"), "file-link", "folder-link/secret", "dangling"]) {
    for (const [tool, input] of [
      ["read", {}],
      ["search", { pattern: "hidden" }],
      ["edit", { content: "x" }],
    ]) {
      expect((await use(tool, { path, ...input })).output).toContain("--allow outside");
    }
  }
  expect(existsSync(join(home, "new"))).toBe(false);
  expect((await use("edit", { path: ".git/config", content: "x" })).outcome).toBe("refused");
  expect((await use("search", { pattern: "hidden" })).output).toBe("Nothing found.");
  expect((await use("search", { pattern: "hidden", glob: "folder-link/*" })).output).toBe("Nothing found.");
  expect((await use("read", { path: "file-link" }, ["outside"])).output).toBe("1\thidden words");
  expect((await use("read", { path: "..notes" }, [])).output).toBe("1\tmine");
});

test("read pages a long file, and refuses what is no text file", async () => {
  const { cwd, use } = project({ long: `${"x".repeat(99)}\n`.repeat(5000), binary: "a\0b" });
  execFileSync("mkfifo", [join(cwd, "pipe")]);
  const { output } = await use("read", { path: "long" });
  expect(output.length).toBeLessThan(41_000);
  expect(output).toMatch(/Go on with offset \d+/);
  expect((await use("read", { path: "long", offset: 5000 })).output).toMatch(/^5000\tx+$/);
  for (const path of ["binary", "pipe", ".", "missing"]) expect((await use("read", { path })).outcome).toBe("failed");
});

test("search finds lines, lists files and skips what git ignores", async () => {
  const { use } = project({
    ".gitignore": "out\n",
    "out/a.ts": "Tide",
    "src/a.ts": "x\nTide\n",
    "b.ts": "tide",
    "c.md": "Tide",
  });
  expect((await use("search", { pattern: "T(i|o)de", glob: "*.ts" })).output).toBe("src/a.ts:2:Tide");
  expect((await use("search", { pattern: "TIDE", path: "b.ts", ignore_case: true })).output).toBe("b.ts:1:tide");
  expect((await use("search", { glob: "*.ts" })).output).toBe("b.ts\nsrc/a.ts");
  expect((await use("search", { pattern: "(" })).outcome).toBe("failed");
});

test("edit changes exactly what it names, and keeps the file's form", async () => {
  const { use, text } = project({ dos: "\ufeffone\r\ntwo\r\n", twice: "a a", latin: Buffer.from([0x61, 0xe9]) });
  await use("edit", { path: "dos", old_string: "one\ntwo", new_string: "$&\n2" });
  expect(text("dos")).toBe("\ufeff$&\r\n2\r\n");
  await use("edit", { path: "dos", content: "all\nnew\n" });
  expect(text("dos")).toBe("\ufeffall\r\nnew\r\n");
  expect((await use("edit", { path: "twice", old_string: "a", new_string: "b" })).output).toContain("2 times");
  await use("edit", { path: "twice", old_string: "a", new_string: "b", replace_all: true });
  expect(text("twice")).toBe("b b");
  expect((await use("edit", { path: "latin", old_string: "a", new_string: "b" })).outcome).toBe("failed");
  expect((await use("edit", { path: "twice", old_string: "", new_string: "c", content: "" })).outcome).toBe("failed");
  await use("edit", { path: "new/deep/file", content: "made" });
  expect([text("twice"), text("new/deep/file")]).toEqual(["b b", "made"]);
});

test("shell bounds its output and its time, and waits for no background process", async () => {
  const { use } = project();
  const { output } = await use("shell", { command: "seq 1 500000" });
  expect(output).toMatch(/^1\n2\n[\s\S]+characters left out[\s\S]+\n500000$/);
  expect(output.length).toBeLessThan(41_000);
  expect((await use("shell", { command: "sleep 300", timeout_seconds: 1 })).output).toContain("Stopped after 1");
  expect((await use("shell", { command: "sleep 300 & cat; echo ended" })).output).toBe("ended");
});
