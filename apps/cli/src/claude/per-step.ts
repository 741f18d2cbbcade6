// Built as one CommonJS file of its own, which Node loads several times faster than a chain of module chunks.
import { fstatSync, readFileSync, writeFileSync } from "node:fs";
import { answerHook, type LoadEngine } from "@tidemark/claude-plugin/hook";
import { describeStatusLine } from "@tidemark/claude-plugin/status-line";
import { printableLine } from "../terminal/printable.ts";

/** Typed at a terminal, these commands would wait for ever. With nothing read, they say what they expect. */
function readInput(): string {
  return fstatSync(0).isCharacterDevice() ? "" : readFileSync(0, "utf8");
}

function describe(error: unknown): string {
  return `tidemark: ${printableLine((error as Error).message)}`;
}

/** `tidemark statusline`. Claude Code shows nothing of one that fails, so a failure is its text. */
export async function runStatusLine(): Promise<void> {
  // Claude Code reads this through a pipe, and shows colours all the same.
  const warn = (text: string): string => (process.env.NO_COLOR ? text : `\u001b[33m${text}\u001b[39m`);
  const line = await describeStatusLine(readInput(), process.env).then(
    (segments) => segments.map(({ text, warns }) => (warns ? warn(text) : text)).join(" · "),
    (error) => warn(describe(error)),
  );
  writeFileSync(1, `${line}\n`);
}

/** `tidemark hook` */
export async function runHook(loadEngine: LoadEngine): Promise<void> {
  try {
    const answer = await answerHook(readInput(), process.env, loadEngine);
    // Setting the stream up takes milliseconds, and most steps have nothing to say.
    if (answer) process.stdout.write(answer);
  } catch (error) {
    process.exitCode = 1;
    process.stderr.write(`${describe(error)}\n`);
  }
}
