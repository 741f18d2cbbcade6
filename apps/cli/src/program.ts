import { Command } from "commander";
import { version } from "../package.json";
import { declareClaudeCommands } from "./claude/declarations.ts";
import { declareAgentCommands } from "./commands/agent-declarations.ts";
import { declareConversationCommands } from "./commands/declarations.ts";
import { declareServingCommands } from "./serving/declarations.ts";
import { declareSimulate } from "./simulating/declarations.ts";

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
  declareSimulate(program);

  // Serving
  declareServingCommands(program);

  // Inside other agents
  declareClaudeCommands(program);
  program
    .enablePositionalOptions()
    .command("wrap")
    .summary("run Claude Code, Codex or OpenCode through Tidemark")
    .description("Runs an agent through a private proxy, with recall connected. It changes no config file.")
    .argument("<agent>", "claude, codex or opencode")
    .argument("[args...]", "passed to the agent as they are")
    .option("--preset <name>", "tidemark, arcana, reasoning or paseo; it goes before the agent's name")
    .passThroughOptions()
    .action(async (agent, args, options) => (await import("./wrap/wrap.ts")).runWrap(agent, args, options));
  program
    .command("mcp")
    .summary("serve recall and status to an agent over MCP")
    .description("Runs an MCP server on standard input and output, with the read-only tools recall and status.")
    .option("--project <folder>", "the project whose archive is served (default: the agent's)")
    .option("--all-projects", "let recall reach the archives of every project")
    .action(async (options) => (await import("./mcp/serve.ts")).runMcp(options));

  // The terminal agent
  declareAgentCommands(program);

  return program;
}
