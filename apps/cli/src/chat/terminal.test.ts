import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { KEYS, runTidemark, Terminal, TIDEMARK_BIN, tempHome } from "@tidemark/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, desk, gate, reader } from "./fixtures/desk.ts";

const WAIT = { timeout: 60_000 };

function isRunning(pid) {
  return /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
}

test("with no key, the first screen says what to set", async () => {
  const { code, stderr } = await runTidemark(["chat"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/ANTHROPIC_API_KEY[\s\S]+OPENAI_API_KEY[\s\S]+tidemark chat --demo/);
});

test("the demo is labelled, compacts with no key, recalls what it says, and leaves nothing behind", async () => {
  const home = tempHome();
  const terminal = new Terminal(["chat", "--demo"], { ...home, rows: 50 });
  onTestFinished(() => terminal.kill());
  await terminal.see(/That was the script[\s\S]+\/ for commands/);
  expect(terminal.text).toMatch(/^ DEMO[\s\S]+A scripted model[\s\S]+Session compacted: [\s\S]+6\.63 m/);
  terminal.type(`${KEYS.ctrlO}\x1b[C`);
  await terminal.see("00:00 lighthouse height=6.63");
  await terminal.kill();
  expect(readdirSync(dirname(home.home), { recursive: true }).sort()).toEqual(["home", "project"]);
});

test("an edit and a command wait for approval, and a half-typed message answers nothing", async () => {
  const { opened: held, open: release } = gate();
  const write = (path) => call("edit", { path, content: "new text\n" });
  const replies = [held, write("b.txt"), write("c.txt"), call("shell", { command: "touch d.txt" }), "Finished."];
  const { chat, cwd, steps } = await desk({ script: ({ index }) => replies[index] });
  const terminal = await chat();
  await terminal.send("work");
  terminal.type("wh");
  await terminal.see("❯ wh");
  release(write("a.txt"));
  await terminal.see("Send or clear your message");
  terminal.type("y");
  await terminal.see("❯ why");
  terminal.type(KEYS.ctrlU);
  await terminal.see(/\+ new text[\s\S]+Allow this edit\? a\.txt/);
  terminal.type("n");
  await terminal.see("Allow this edit? b.txt");
  terminal.type(KEYS.down + KEYS.enter);
  await terminal.see(/\$ touch d\.txt[\s\S]+Run this command\?/);
  expect(existsSync(join(cwd, "d.txt"))).toBe(false);
  terminal.type("y");
  await terminal.see("Finished.");
  expect(readdirSync(cwd).filter((name) => !name.startsWith("f"))).toEqual(["b.txt", "c.txt", "d.txt"]);
  expect(steps()[1].toolResults[0].text).toContain("declined");
});

test("Esc ends a command and its children, even those that ignore the first signal", async () => {
  const command = "trap '' TERM; sleep 300 & echo $! > child.pid; wait";
  const { chat, cwd } = await desk({ script: ({ index }) => (index ? "Fine." : call("shell", { command })) });
  const terminal = await chat(["--allow", "shell"]);
  await terminal.send("wait");
  const pid = await vi.waitFor(() => /\d+/.exec(readFileSync(join(cwd, "child.pid"), "utf8"))[0], WAIT);
  expect(isRunning(pid)).toBe(true);
  await terminal.escape();
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), WAIT);
  await terminal.ask("and now", "Fine.");
});

test("a hang-up ends the running command and saves the step", async () => {
  const command = "echo $$ > shell.pid; sleep 300";
  const { chat, cwd } = await desk({ script: () => call("shell", { command }) });
  const terminal = await chat(["--allow", "shell"]);
  await terminal.send("wait");
  const pid = await vi.waitFor(() => /\d+/.exec(readFileSync(join(cwd, "shell.pid"), "utf8"))[0], WAIT);
  await terminal.kill("SIGHUP");
  expect(isRunning(pid)).toBe(false);
  expect((await chat(["--continue"])).text).toMatch(/✗ shell .* cancelled/);
});

test("a call whose result a kill -9 took is closed when the session goes on", async () => {
  const script = ({ index }) => (index ? "Fine." : call("shell", { command: "true" }));
  const { chat, steps } = await desk({ script });
  const terminal = await chat();
  await terminal.send("work");
  await terminal.see("Run this command?");
  await terminal.kill("SIGKILL");
  await (await chat(["--continue"])).ask("go on", "Fine.");
  expect(steps()[1].text).toContain("Interrupted before its result was saved");
});

test("the input has history, pastes, completion and wide characters", async () => {
  const { chat, steps } = await desk();
  const terminal = await chat();
  terminal.type("\x1b[200~line one\r\n\tline two\r\x1b[201~");
  await terminal.see(/❯ line one\n {6}line two\n\n─/);
  terminal.type("three\rfour");
  await terminal.see("four");
  expect(steps()).toEqual([]);
  terminal.type(KEYS.enter);
  await terminal.see("Heard four");
  expect(steps()[0].lastUserText).toBe("line one\n\tline two\nthree\nfour");

  terminal.type(`潮汐表👩‍👩‍👧${KEYS.backspace}${KEYS.left}x`);
  await terminal.see("❯ 潮汐x表\n");
  expect(terminal.emulator.buffer.active.cursorX).toBe(7);
  terminal.type(KEYS.up);
  await terminal.see(/four\n─+\n/);
  terminal.type(KEYS.down);
  await terminal.see("❯ 潮汐x表\n");
  terminal.type("潮".repeat(50));
  await terminal.see((screen) => screen.match(/潮/g).length === 51);

  terminal.type(`${KEYS.ctrlC}/com${KEYS.tab}x`);
  await terminal.see("❯ /compact x");
  terminal.type(KEYS.ctrlC);
  terminal.type(`/nope${KEYS.enter}`);
  await terminal.see(/There is no \/nope.*\n─+\n❯ \/nope/);
});

test("control sequences are shown as text, and NO_COLOR leaves no styles", async () => {
  const sequence = "\x1b]0;title\x07\x1b[31m";
  const replies = [call("shell", { command: `printf 'out${sequence}\\nmore'` }), `said${sequence}`];
  const { chat } = await desk({
    script: ({ index }) => replies[index],
    env: { NO_COLOR: "1", CI: "true", DEV: "true" },
  });
  const terminal = await chat(["--allow", "all"]);
  await terminal.ask("go", "said\\u001b]0;title\\u0007\\u001b[31m");
  terminal.type(KEYS.ctrlO);
  await terminal.see(/^ +out\\u001b\]0;title/m);
  expect(terminal.output).not.toContain("\x1b]0");
  expect(terminal.output.split("\x1b").filter((part) => /^\[[\d;]*m/.test(part))).toEqual([]);
});

test("the transcript scrolls under the header, and follows a resize", async () => {
  const terminal = await (await desk({ lines: 1 })).chat();
  await terminal.ask("read 1 30", "Read up to 30.");
  expect(terminal.text).not.toContain("f1.txt");
  terminal.type(KEYS.pageUp.repeat(4));
  await terminal.see(/^claude.*\n─+\nTidemark in[\s\S]+f1\.txt/);
  terminal.type("\x1b[<65;5;5M".repeat(30));
  await terminal.see(/Read up to 30\.[\s\S]+\n❯\n/);
  for (const [columns, rows] of [
    [160, 50],
    [40, 10],
  ]) {
    terminal.resize(columns, rows);
    await terminal.see(
      new RegExp(`^claude.*\\n─{${columns}}\\n[\\s\\S]*Read up to 30\\.\\n+─{${columns}}\\n❯\\n─+\\n.*$`),
    );
  }
});

test.skipIf(spawnSync("tmux", ["-V"]).error)("in tmux it resizes, and continues after kill -9", async () => {
  const read = reader();
  const { env, cwd, home, steps } = await desk({
    script: (request) => (request.index === 3 ? { fault: "hang" } : read(request)),
  });
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", join(home, "tmux"), ...args], { env, cwd, encoding: "utf8" });
  const see = (pattern) => vi.waitFor(() => expect(tmux("capture-pane", "-p")).toMatch(pattern), WAIT);
  const chat = [process.execPath, TIDEMARK_BIN, "chat"];
  tmux("new-session", "-d", "-x", "80", "-y", "24", ...chat, ";", "set", "remain-on-exit", "on");
  onTestFinished(() => void tmux("kill-server"));
  await see(/for commands/);
  tmux("send-keys", "read 1 9", "Enter");
  await vi.waitFor(() => expect(steps()).toHaveLength(4), WAIT);
  tmux("resize-window", "-x", "160", "-y", "50");
  await see(/^claude.*\n─{160}\n/);
  process.kill(Number(tmux("display", "-p", "#{pane_pid}")), "SIGKILL");
  tmux("respawn-pane", "-k", ...chat, "--continue");
  await see(/f1\.txt[\s\S]+f2\.txt[\s\S]+f3\.txt/);
});

test("only chat loads ink and React, in its production build", () => {
  const folder = dirname(TIDEMARK_BIN);
  const source = (name) => readFileSync(join(folder, name), "utf8");
  const loadedBy = (name, seen = new Set()) => {
    if (seen.has(name)) return seen;
    seen.add(name);
    for (const [, next] of source(name).matchAll(/(?:from|import) ?"\.\/([\w.-]+\.js)"/g)) loadedBy(next, seen);
    return seen;
  };
  const entries = readdirSync(folder).filter((name) => name.endsWith(".js") && !name.startsWith("chunk-"));
  const loading = (mark) => entries.filter((entry) => [...loadedBy(entry)].some((name) => source(name).includes(mark)));
  expect(loading("react.production")).toEqual([expect.stringMatching(/^chat-/)]);
  expect(loading("ink-root")).toEqual([expect.stringMatching(/^chat-/)]);
  expect([...loading("react.development"), ...loading("connectToDevTools")]).toEqual([]);
});

test("Esc closes every panel, and a list's filter takes the input's editing keys", async () => {
  const { chat, run } = await desk();
  await run("an older session");
  const terminal = await chat();
  await terminal.ask("hello", "Heard hello");
  for (const command of ["/fork", "/resume", "/context", "/settings", "/help"]) {
    await terminal.send(command);
    await terminal.see("esc closes");
    await terminal.escape();
  }
  await terminal.send("/resume");
  terminal.type(`older🌊${KEYS.backspace}`);
  await terminal.see(/: older .*\n.*an older session/);
  terminal.type(" still");
  await terminal.see("Nothing matches.");
  terminal.type(KEYS.ctrlU);
  await terminal.see("an older session");
});
