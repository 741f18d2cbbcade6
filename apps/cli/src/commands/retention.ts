import { applyRetention, engineOptions } from "@tidemark/node";
import { printableLine } from "../terminal/printable.ts";

/** Applies `archive.retention_days` as a command starts. Neither a bad config nor a failing store stops the command here. */
export async function retainAtStart(): Promise<void> {
  const engine = await engineOptions().catch(() => undefined);
  if (engine) await applyRetention(engine, (message) => process.stderr.write(`${printableLine(message)}\n`));
}
