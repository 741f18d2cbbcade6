import { readFileSync, writeFileSync } from "node:fs";
import { answerHook } from "@tidemark/claude-plugin/hook";
import { describeStatusLine } from "@tidemark/claude-plugin/status-line";

async function statusLine(input: string): Promise<string> {
  const { env } = process;
  // Claude Code reads this through a pipe, and shows colours all the same.
  const warn = (text: string): string => (env.NO_COLOR ? text : `\u001b[33m${text}\u001b[39m`);
  try {
    const segments = await describeStatusLine(input, env);
    return `${segments.map(({ text, warns }) => (warns ? warn(text) : text)).join(" · ")}\n`;
  } catch (error) {
    // Claude Code shows nothing of a status line that fails.
    const { printableLine } = await import("../terminal/printable.ts");
    return `${warn(`tidemark: ${printableLine((error as Error).message)}`)}\n`;
  }
}

/** `tidemark hook` and `tidemark statusline`. Claude Code runs them at every step, so they set up no streams. */
export async function runPerStep(command: "hook" | "statusline"): Promise<void> {
  const input = readFileSync(0, "utf8");
  const output = command === "hook" ? await answerHook(input, process.env) : await statusLine(input);
  if (output) writeFileSync(1, output);
}
