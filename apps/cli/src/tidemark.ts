#!/usr/bin/env node
import { createRequire } from "node:module";

async function fail(error: unknown): Promise<void> {
  process.exitCode = 1;
  (await import("./terminal/failure.ts")).printFailure(error);
}

async function main([command, ...rest]: string[]): Promise<unknown> {
  // Claude Code runs these two at every step, so they skip the argument parser.
  if ((command === "hook" || command === "statusline") && rest.length === 0) {
    const load = createRequire(import.meta.url);
    const { runHook, runStatusLine }: typeof import("./claude/per-step.ts") = load("./per-step.cjs");
    return command === "hook" ? runHook(() => import("@tidemark/claude-plugin/engine")) : runStatusLine();
  }
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    void fail(error);
  });
  return (await import("./program.ts")).createProgram().parseAsync();
}

void main(process.argv.slice(2)).catch(fail);
