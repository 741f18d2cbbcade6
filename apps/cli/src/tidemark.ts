#!/usr/bin/env node
async function fail(error: unknown): Promise<void> {
  process.exitCode = 1;
  (await import("./terminal/failure.ts")).printFailure(error);
}

async function main([command, ...rest]: string[]): Promise<unknown> {
  // Claude Code runs these two at every step, so they skip the argument parser.
  if ((command === "hook" || command === "statusline") && rest.length === 0) {
    return (await import("./claude/per-step.ts")).runPerStep(command);
  }
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    void fail(error);
  });
  return (await import("./program.ts")).createProgram().parseAsync();
}

void main(process.argv.slice(2)).catch(fail);
