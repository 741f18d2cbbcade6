import { Command } from "commander";
import { version } from "../package.json";
import { declareConversationCommands } from "./commands/declarations.ts";

/**
 * Declares every command. An action imports its module when it runs, so `--help` loads nothing but this file:
 * `.action(async (file, options) => (await import("./commands/status.ts")).runStatus(file, options))`.
 */
export function createProgram(): Command {
  const program = new Command("tidemark")
    .description("Keeps long agent conversations inside the model's window and cheap to continue")
    .version(version);

  // Conversations on disk
  declareConversationCommands(program);

  // Serving

  // Inside other agents

  // The terminal agent

  return program;
}
