#!/usr/bin/env node
import { createProgram } from "./program.ts";

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  void fail(error);
});

async function fail(error: unknown): Promise<void> {
  process.exitCode = 1;
  (await import("./terminal/failure.ts")).printFailure(error);
}

await createProgram().parseAsync().catch(fail);
