import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import manifest from "../../../package.json" with { type: "json" };
import { REPOSITORY_ROOT } from "./repository.ts";
import { tempDirectory, tempHome } from "./temp-home.ts";

/** The built command. */
export const TIDEMARK_BIN: string = join(REPOSITORY_ROOT, manifest.bin.tidemark);

/** A `TempHome` fits here as it is. */
export interface CommandOptions {
  /** The whole environment. Default: that of a new `tempHome()`. */
  env?: Record<string, string | undefined>;
  /** Default: a new empty folder. */
  cwd?: string;
}

/** How a command ended, and what it printed. */
export interface CommandResult {
  /** The exit code, or null if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built command with its three streams piped. The caller ends it. */
export function spawnTidemark(args: string[], options: CommandOptions = {}): ChildProcessWithoutNullStreams {
  if (!existsSync(TIDEMARK_BIN)) throw new Error(`${TIDEMARK_BIN} is not built. Run pnpm build.`);
  const { env = tempHome().env, cwd = tempDirectory() } = options;
  return spawn(process.execPath, [TIDEMARK_BIN, ...args], { env, cwd });
}

/** Runs the built command to its end, without blocking a mock server in this process. Any exit code resolves. */
export async function runTidemark(
  args: string[],
  options: CommandOptions & { input?: string | Uint8Array } = {},
): Promise<CommandResult> {
  const child = spawnTidemark(args, options);
  // A command may exit without reading its input.
  child.stdin.on("error", () => {}).end(options.input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}
