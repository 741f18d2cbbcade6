import type { Command } from "commander";

/** The flags that `chat` and `run` share. */
export interface AgentFlags {
  model?: string;
  preset?: string;
  allow?: string;
  continue?: boolean;
  resume?: string;
}

function withAgentFlags(command: Command): Command {
  return command
    .option("-m, --model <name>", "such as claude-sonnet-5-6, gpt-6.2-sol or ollama/qwen3:8b")
    .option("-c, --continue", "go on with this folder's latest session")
    .option("-r, --resume <id>", "go on with that session")
    .option("--allow <list>", "what needs no approval: any of edit,shell,outside, or all")
    .option("--preset <name>", "tidemark, arcana, reasoning or paseo");
}

/** Declares the terminal agent's commands. */
export function declareAgentCommands(program: Command): void {
  withAgentFlags(program.command("chat"))
    .description("talk to a coding agent whose long sessions stay healthy")
    .option("--demo", "watch a scripted model work and compact, with no key")
    .action(async (flags) => (await import("./chat.ts")).runChat(flags));

  withAgentFlags(program.command("run"))
    .summary("give the agent one prompt, from a script")
    .description(
      "Prints the answer on stdout and progress on stderr. Tools that need approval are refused unless allowed.",
    )
    .argument("<prompt...>", "what to do; a - at the end adds standard input")
    .option("--compact", "compact this folder's latest session first, and go on with it")
    .option("--json", "print one JSON event a line")
    .action(async (words, flags) => (await import("./run.ts")).runPrompt(words, flags));
}
