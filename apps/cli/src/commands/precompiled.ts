// Built as one precompiled script: these commands are over in about the time that loading forty chunks would take.
import { Command } from "commander";
import { printFailure } from "../terminal/failure.ts";
import { declareConversationCommands } from "./declarations.ts";

/** Runs one of the commands on saved conversations. The script has its own error class, so it prints its own failures. */
export async function runConversationCommand(): Promise<void> {
  const program = new Command("tidemark").enablePositionalOptions();
  declareConversationCommands(program);
  await program.parseAsync().catch((error) => {
    process.exitCode = 1;
    printFailure(error);
  });
}
