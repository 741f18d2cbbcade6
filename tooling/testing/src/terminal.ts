import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { type CommandOptions, TIDEMARK_BIN } from "./command.ts";

/** Runs before the command, and makes its pipes pass for a terminal. A message resizes it, and gets the CPU time. */
const AS_TERMINAL = `
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  Object.assign(process.stdout, { isTTY: true, columns: +process.env.COLUMNS, rows: +process.env.LINES });
  process.on("message", (size) => {
    if (size.rows) Object.assign(process.stdout, size).emit("resize");
    process.send(process.cpuUsage());
  });
  process.channel.unref();`;
const PATIENCE_MS = 60_000;

/** What a terminal sends for a key. */
export const KEYS = {
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  backspace: "\x7f",
  up: "\x1b[A",
  down: "\x1b[B",
  left: "\x1b[D",
  pageUp: "\x1b[5~",
  end: "\x1b[F",
  ctrlC: "\x03",
  ctrlO: "\x0f",
  ctrlU: "\x15",
} as const;

/** The built command on an emulated terminal: keys go in, and the screen can be read. The caller ends it. */
export class Terminal {
  readonly emulator: xterm.Terminal;
  readonly child: ChildProcess;
  /** Resolves to the exit code. */
  readonly exited: Promise<number | null>;
  /** Every byte written so far. */
  output = "";

  constructor(args: string[], options: Required<CommandOptions> & { columns?: number; rows?: number; bin?: string }) {
    const { cwd, env, columns = 80, rows = 24, bin = TIDEMARK_BIN } = options;
    this.emulator = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
    const preload = `--import=data:text/javascript,${encodeURIComponent(AS_TERMINAL)}`;
    this.child = spawn(process.execPath, [preload, bin, ...args], {
      cwd,
      env: { ...env, TERM: "xterm-256color", COLUMNS: String(columns), LINES: String(rows) },
      stdio: ["pipe", "pipe", "pipe", "ipc"],
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (data: string) => {
        this.output += data;
        this.emulator.write(data);
      });
    }
    this.exited = once(this.child, "close").then(([code]) => code);
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    const read = (row: number): string => active.getLine(active.baseY + row)?.translateToString(true) ?? "";
    return Array.from({ length: this.emulator.rows }, (_, row) => read(row).trimEnd());
  }

  get text(): string {
    return this.lines.join("\n");
  }

  type(keys: string): void {
    this.child.stdin?.write(keys);
  }

  /** Resolves once the screen shows something, and throws with the screen if it never does. */
  async see(wanted: string | RegExp | ((screen: string) => boolean)): Promise<void> {
    const shows = (screen: string): boolean =>
      typeof wanted === "string" ? screen.includes(wanted) : "test" in wanted ? wanted.test(screen) : wanted(screen);
    for (const start = Date.now(); !shows(this.text); await sleep(10)) {
      if (Date.now() - start > PATIENCE_MS) throw new Error(`The screen never showed ${wanted}:\n${this.text}`);
    }
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.child.send({ columns, rows });
  }

  /** The processor time that the command has used, in milliseconds. */
  async cpuMs(): Promise<number> {
    this.child.send({});
    const [{ user, system }] = await once(this.child, "message");
    return (user + system) / 1000;
  }

  async kill(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }
}
