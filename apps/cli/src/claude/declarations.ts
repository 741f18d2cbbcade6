import { Argument, type Command } from "commander";

export function declareClaudeCommands(program: Command): void {
  const agent = (): Argument => new Argument("<agent>", "the agent").choices(["claude"]);
  program
    .command("install")
    .summary("install the Claude Code plugin")
    .description("Installs or updates the Claude Code plugin, and sets the status line if you have none.")
    .addArgument(agent())
    .option("--statusline", "replace an existing status line without asking")
    .option("--no-statusline", "leave the status line alone")
    .action(async (_, options) => (await import("./install.ts")).runInstall(options));

  program
    .command("uninstall")
    .summary("remove the Claude Code plugin")
    .description("Removes the Claude Code plugin and gives back your own status line. Archives stay.")
    .addArgument(agent())
    .action(async () => (await import("./install.ts")).runUninstall());

  // Declared for its help. The entry file runs it before any of this is loaded.
  program
    .command("statusline")
    .summary("print Claude Code's status line")
    .description("Prints context use, cost and the distance to the next compaction, from Claude Code's JSON on stdin.");

  program
    .command("doctor")
    .summary("show what is installed, and where compaction will happen")
    .description("Shows what is installed, which setting wins, and where compaction will really happen in this folder.")
    .option("--json", "print the findings as JSON")
    .action(async (options) => (await import("../doctor/doctor.ts")).runDoctor(options));
}
