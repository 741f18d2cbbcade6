import type { Command } from "commander";

const PRESET = ["--preset <name>", "tidemark, arcana, reasoning or paseo"] as const;
const FORMAT = [
  "--format <name>",
  "anthropic, openai-chat, openai-responses or ai-sdk (default: told from the messages)",
] as const;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Declares the commands that work on saved conversations, the archive and the config. */
export function declareConversationCommands(program: Command): void {
  program
    .command("compact")
    .summary("compact a transcript or a request body")
    .description("Compacts a conversation and archives the original. The input file is never changed.")
    .argument("<file>", "a transcript or a request body, or - for standard input")
    .option("-b, --budget <tokens>", "the most that the whole request may take, such as 24k")
    .option(...PRESET)
    .option("--focus <text>", "what the digest should favour")
    .option("--pin <text>", "a note to carry word for word (repeatable)", collect)
    .option("--model <name>", "a model that adds a summary to the digest")
    .option(...FORMAT)
    .option("-o, --out <file>", "where the result goes, or - for standard output (default: NAME.compacted.json here)")
    .option("--explain", "show what went where, and why")
    .option("--json", "print the report as JSON")
    .action(async (file, options) => (await import("./compact.ts")).runCompact(file, options));
}
