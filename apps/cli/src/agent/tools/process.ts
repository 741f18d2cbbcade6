import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "@tidemark/node";
import { MAX_OUTPUT_CHARS } from "./tool.ts";

const CREDENTIAL = /(^|_)API_KEY$|^(ANTHROPIC|OPENAI|CLAUDE|TIDEMARK)_\w*(KEYS?|TOKEN|HEADERS)$/i;
const HALF = MAX_OUTPUT_CHARS / 2;
/** How long a process may take to end by itself, and its output to arrive. */
const GRACE_MS = 1000;

export interface ProcessOptions {
  cwd: string;
  env: Environment;
  signal: AbortSignal;
  timeoutSeconds: number;
}

export interface Finished {
  /** Both streams as they arrived. Of a long output, the start and the end. */
  output: string;
  code: number | null;
  /** Says how it ended, unless that was with code 0. */
  failure: string | undefined;
}

function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // The group has already ended.
  }
}

/** Runs a program with no input and no provider keys. Its whole process group ends with it, or with `signal`. */
export async function runProcess(program: string, args: string[], options: ProcessOptions): Promise<Finished> {
  const { cwd, signal, timeoutSeconds } = options;
  signal.throwIfAborted();
  const env = Object.fromEntries(Object.entries(options.env).filter(([name]) => !CREDENTIAL.test(name)));
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let [head, tail, length] = ["", "", 0];
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      const room = HALF - head.length;
      head += chunk.slice(0, room);
      tail = (tail + chunk.slice(room)).slice(-HALF);
      length += chunk.length;
    });
  }

  const kill = (): void => signalGroup(child.pid, "SIGKILL");
  const closed = new Promise((resolve) => child.once("close", resolve));
  const settle = (): Promise<unknown> => Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), timeoutSeconds * 1000);
  let stopped: string | undefined;
  process.once("exit", kill);
  try {
    await once(child, "exit", { signal: AbortSignal.any([signal, overdue.signal]) });
  } catch (error) {
    if (!signal.aborted && !overdue.signal.aborted) throw error;
    stopped = signal.aborted ? "Cancelled by the user." : `Stopped after ${timeoutSeconds} seconds.`;
  } finally {
    clearTimeout(timer);
    signalGroup(child.pid, "SIGTERM");
    await settle();
    kill();
    process.off("exit", kill);
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const { exitCode: code, signalCode } = child;
  const gap = length > MAX_OUTPUT_CHARS ? `\n[${length - MAX_OUTPUT_CHARS} characters left out]\n` : "";
  const ending = code === null ? `Ended by ${signalCode}.` : code === 0 ? undefined : `Exit code ${code}`;
  return { output: `${head}${gap}${tail}`.trimEnd(), code, failure: stopped ?? ending };
}
