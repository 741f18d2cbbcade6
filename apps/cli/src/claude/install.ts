import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline/promises";
import { installPlugin, pluginPaths, uninstallPlugin } from "@tidemark/claude-plugin/install";
import { colors } from "../terminal/colors.ts";
import { field, shortPath, widthOf } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";

const STATUS_LINES = {
  ours: "shows context use, cost and the next compaction",
  theirs: "yours was kept; pass --statusline to replace it",
  none: "not set",
};

/** The folder of the running bundle. */
export function bundleFolder(): string {
  return dirname(realpathSync(process.argv[1] as string));
}

async function askToReplace(existing: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    process.stderr.write(`You have a status line: ${printableLine(existing).replace(/ +/g, " ")}\n`);
    const answer = await terminal.question("Replace it until Tidemark is uninstalled? [y/N] ").catch(() => "");
    return /^y(es)?$/i.test(answer.trim());
  } finally {
    terminal.close();
  }
}

/** `tidemark install claude` */
export async function runInstall(flags: { statusline?: boolean }): Promise<void> {
  const { env } = process;
  const { statusLine } = await installPlugin({
    env,
    bundle: bundleFolder(),
    wantsStatusLine: async (existing) => flags.statusline ?? (existing === undefined || askToReplace(existing)),
  });
  const line = (label: string, text: string): string => field(label, text, widthOf(process.stdout), colors.dim);
  const lines = [
    colors.bold("Tidemark is installed in Claude Code, from its next session on."),
    line("Plugin", shortPath(pluginPaths(env).folder)),
    line("Status line", STATUS_LINES[statusLine]),
    line("Next", `${colors.cyan("tidemark doctor")} shows where compaction will happen`),
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** `tidemark uninstall claude` */
export async function runUninstall(): Promise<void> {
  const removed = await uninstallPlugin(process.env);
  process.stdout.write(
    removed
      ? "Tidemark is removed from Claude Code. Restart any open session. Archives stay until `tidemark forget`.\n"
      : "Tidemark is not installed in Claude Code.\n",
  );
}
