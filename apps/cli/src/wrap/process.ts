import type { ChildProcess, SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { TidemarkError } from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import spawn from "cross-spawn";
import type { Setting } from "./host.ts";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"] as const;

/** How a process ended: with an exit code, or by a signal. */
export type Ending = number | NodeJS.Signals;

/** Runs a program to its end. Meanwhile the signals that would end this process go to the program instead. */
export async function run(command: string, args: string[], options: SpawnOptions): Promise<Ending> {
  let child: ChildProcess | undefined;
  const forward = (signal: NodeJS.Signals): void => void child?.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  try {
    child = spawn(command, args, options);
    const [code, signal] = await once(child, "exit");
    return code ?? signal;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem = code === "ENOENT" ? "is not on the PATH" : `cannot be started (${code})`;
    throw new TidemarkError("not_found", `${command} ${problem}. Install it, and try again.`, { cause });
  } finally {
    for (const signal of FORWARDED) process.off(signal, forward);
  }
}

/** Thrown where a signal ends a question to the agent, so that the command ends the same way. */
export class Interrupted extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(signal);
    this.signal = signal;
  }
}

/** What one of the agent's own commands prints. It goes through a file, because OpenCode cuts a pipe short. */
export async function ask(command: string, args: string[], { cwd, env, scratch }: Setting): Promise<string> {
  const path = join(scratch, "answer");
  const file = await open(path, "w", 0o600);
  const options: SpawnOptions = { cwd, env: { ...env, PWD: cwd }, stdio: ["ignore", file.fd, "ignore"] };
  const ending = await run(command, args, options).finally(() => file.close());
  if (typeof ending === "string") throw new Interrupted(ending);
  if (ending === 0) return readFile(path, "utf8");
  const line = [command, ...args].join(" ");
  throw new TidemarkError("invalid_config", `\`${line}\` failed with exit code ${ending}. Run it to see why.`);
}

/** Keeps the agent from sending its requests for the private proxy to a company's HTTP proxy. */
export function bypassingProxies(env: Environment): Environment {
  if (!Object.entries(env).some(([name, value]) => value && /^(https?|all)_proxy$/i.test(name))) return {};
  const hosts = env.no_proxy || env.NO_PROXY;
  if (hosts === "*") return {};
  const extended = hosts ? `${hosts},127.0.0.1` : "127.0.0.1";
  return { NO_PROXY: extended, no_proxy: extended };
}
