import { TidemarkError } from "@tidemark/core";
import { errorColors } from "./colors.ts";
import { printable, printableLine } from "./printable.ts";

function describeFailure(error: unknown): string {
  if (error instanceof TidemarkError) return error.message;
  if (error instanceof Error && "syscall" in error) return `${error.message}.`;
  return `Tidemark failed unexpectedly (${String(error)}). Run it again with TIDEMARK_DEBUG=1 and report the trace.`;
}

/** Prints why a command failed, on one line of stderr. `TIDEMARK_DEBUG` adds the stack. */
export function printFailure(error: unknown): void {
  process.stderr.write(`${errorColors.red("error:")} ${printableLine(describeFailure(error))}\n`);
  if (!process.env.TIDEMARK_DEBUG) return;
  for (let at = error, depth = 0; at instanceof Error && depth < 5; at = at.cause, depth++) {
    process.stderr.write(`${printable(at.stack ?? "")}\n`);
  }
}
