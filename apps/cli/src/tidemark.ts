#!/usr/bin/env node
import { createRequire } from "node:module";

const PRECOMPILED = ["compact", "status", "recall", "restore", "forget", "config"];

const load = createRequire(import.meta.url);

/** Bytecode is safe only in the Node that made it. Any other compiles the source. */
function loadPrecompiled(): typeof import("./commands/precompiled.ts") {
  // Importing these as modules would set up all of their lazy exports, streams included.
  const { existsSync, readFileSync }: typeof import("node:fs") = load("node:fs");
  const { Script }: typeof import("node:vm") = load("node:vm");
  const filename = load.resolve("./precompiled.cjs");
  const cache = `${filename}.${process.version}-${process.platform}-${process.arch}`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  const module = { exports: {} as typeof import("./commands/precompiled.ts") };
  script.runInThisContext()(module, load, (chunk: string) => import(chunk));
  return module.exports;
}

async function fail(error: unknown): Promise<void> {
  process.exitCode = 1;
  (await import("./terminal/failure.ts")).printFailure(error);
}

async function main([command = "", ...rest]: string[]): Promise<unknown> {
  // Claude Code runs these two at every step, so they skip the argument parser.
  if ((command === "hook" || command === "statusline") && rest.length === 0) {
    const { runHook, runStatusLine }: typeof import("./claude/per-step.ts") = load("./per-step.cjs");
    return command === "hook" ? runHook(() => import("@tidemark/claude-plugin/engine")) : runStatusLine();
  }
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    void fail(error);
  });
  if (PRECOMPILED.includes(command)) return loadPrecompiled().runConversationCommand();
  return (await import("./program.ts")).createProgram().parseAsync();
}

void main(process.argv.slice(2)).catch(fail);
