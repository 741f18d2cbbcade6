import type { Command } from "commander";
import { collect } from "../commands/declarations.ts";

/** Declares `tidemark simulate`. */
export function declareSimulate(program: Command): void {
  program
    .command("simulate")
    .summary("show what each setting would have cost you")
    .description(
      "Replays transcripts under each preset, your settings and no compaction, against a model of the provider's bill. No model is called, and nothing is stored.",
    )
    .argument("[paths...]", "transcripts or folders (default: this project's Claude Code, Codex and pi conversations)")
    .option("--preset <name>", "the preset that your settings start from")
    .option("--set <key=value>", "a setting to try, such as compaction.keep_tokens=40k (repeatable)", collect)
    .option("--html <file>", "also write a page with charts, in one file")
    .option("--json", "print the figures as JSON")
    .action(async (paths, options) => (await import("./simulate.ts")).runSimulate(paths, options));
}
