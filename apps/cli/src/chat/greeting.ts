import type { Agent } from "../agent/agent.ts";
import { colors } from "../terminal/colors.ts";
import { shortPath } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";

/** The lines above a conversation's first message. */
export function greet({ options, figures }: Agent, isDemo: boolean): string {
  if (isDemo) {
    const about =
      "A scripted model works on a sample project. Its words and prices are made up; the tools and the compaction are real.";
    return `${colors.yellow(colors.bold("Demo."))} ${about} Nothing leaves this machine, and nothing is kept.`;
  }
  const note = figures?.status.model.note;
  return [
    `${colors.bold("Tidemark")} in ${shortPath(options.cwd)}`,
    colors.dim("Ask for something, or type / for commands."),
    ...(note ? [colors.yellow(printableLine(note))] : []),
  ].join("\n");
}
