import { restore, stringifyJson } from "@tidemark/core";
import { openHomeStore } from "@tidemark/node";
import { printableLine } from "../terminal/printable.ts";
import { blame, readInput } from "./input.ts";
import { chooseDestination, writeOutput } from "./output.ts";

/** `tidemark restore` */
export async function runRestore(file: string, flags: { out?: string }): Promise<void> {
  const out = chooseDestination(file, flags.out, "restored");
  const input = await readInput(file);
  const restored = await restore(input.transcript.request, { store: openHomeStore() }).catch(blame(input));
  await writeOutput(out, `${stringifyJson(restored)}\n`);
  const lines = [...input.transcript.notes, `Conversation restored${out === "-" ? "" : ` to ${out}`}`];
  process.stderr.write(`${lines.map(printableLine).join("\n")}\n`);
}
