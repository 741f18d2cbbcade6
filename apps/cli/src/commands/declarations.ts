import type { Command } from "commander";

const PRESET = ["--preset <name>", "tidemark, arcana, reasoning or paseo"] as const;
const FORMAT = [
  "--format <name>",
  "anthropic, openai-chat, openai-responses or ai-sdk (default: told from the messages)",
] as const;

/** Gathers the values of a repeatable option. */
export function collect(value: string, earlier: string[] = []): string[] {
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
    .option("--resume", "write a Claude Code transcript's result as a new session for `claude --resume`")
    .option("--explain", "show what went where, and why")
    .option("--json", "print the report as JSON")
    .action(async (file, options) => (await import("./compact.ts")).runCompact(file, options));

  program
    .command("status")
    .summary("show a context's size, contents and cost")
    .description("Shows how full a conversation's context is, what fills it, its cost, and when Tidemark would act.")
    .argument(
      "[file]",
      "a transcript or a request body, or - (default: this folder's newest Claude Code, Codex or pi conversation)",
    )
    .option(...PRESET)
    .option(...FORMAT)
    .option("--json", "print the figures as JSON")
    .action(async (file, options) => (await import("./status.ts")).runStatus(file, options));

  program
    .command("recall")
    .summary("search the archive, or fetch an original")
    .description(
      "Searches what compaction removed from this project's conversations, or prints the original at a handle.",
    )
    .showHelpAfterError("To search for words that start with a dash, put -- before them: tidemark recall -- --force")
    .argument("<query...>", "search words, or a handle such as b0q98682k5:12")
    .option("--session <id>", "search one session")
    .option("--all", "search every project")
    .option("--page <number>", "a further page of the matches, or of a long original")
    .option("--limit <number>", "matches on a page")
    .option("--raw", "for a handle: the whole text and nothing else")
    .option("--json", "print the answer as JSON")
    .action(async (words, options) => (await import("./recall.ts")).runRecall(words.join(" "), options));

  program
    .command("restore")
    .summary("give back a compacted conversation as it was")
    .description("Gives back the original of a compacted conversation, followed by the messages added since.")
    .argument("<file>", "what compact wrote, or - for standard input")
    .option("-o, --out <file>", "where the result goes, or - for standard output (default: NAME.restored.json here)")
    .action(async (file, options) => (await import("./restore.ts")).runRestore(file, options));

  program
    .command("forget")
    .summary("list archived sessions, or delete some")
    .description(
      "Deletes the archives of the sessions that match every choice, after asking. With no choice, lists them.",
    )
    .argument("[sessions...]", "session ids, their first characters, or the archive ids that compact printed")
    .option("--project [folder]", "the sessions of a project (default: this one)")
    .option("--older-than <days>", "the sessions idle for longer than this")
    .option("--all", "every session")
    .option("-y, --yes", "delete without asking")
    .option("--json", "print the sessions as JSON")
    .action(async (ids, options) => (await import("./forget.ts")).runForget(ids, options));

  declareConfig(program);
}

function declareConfig(program: Command): void {
  const project = ["--project", "change this project's .tidemark.json instead of your own file"] as const;
  const config = program
    .command("config")
    .summary("show or change the settings")
    .description("Shows the settings in effect here and where each came from, or changes one.");

  config
    .command("show", { isDefault: true })
    .aliases(["get", "list"])
    .description("list the settings in effect (the default)")
    .showHelpAfterError("To change a setting: tidemark config set KEY VALUE")
    .argument("[key]", "only this key, or the keys of this group")
    .option(...PRESET)
    .option("--json", "print values and sources as JSON")
    .action(async (key, options) => (await import("./config.ts")).showConfig(key, options));

  config
    .command("set")
    .description("set one key, keeping the file's comments")
    .argument("<key>", "such as compaction.threshold_percent")
    .argument("<value>", "such as 70%, 200k, true or none")
    .option(...project)
    .action(async (key, value, options) => (await import("./config.ts")).setConfig(key, value, options));

  config
    .command("unset")
    .description("remove one key, so that its default applies")
    .argument("<key>")
    .option(...project)
    .action(async (key, options) => (await import("./config.ts")).setConfig(key, undefined, options));

  config
    .command("schema")
    .description("print the JSON Schema of a config file")
    .action(async () => (await import("./config.ts")).printSchema());
}
