import { readdir, readFile, stat } from "node:fs/promises";
import { resolve, sep } from "node:path";
import * as z from "zod";

/** What the agents are asked. */
export const task: string = process.argv[2] ?? "Explain how this project is laid out.";

const input = z.object({ path: z.string() });

/** The agents' own tool. */
export const READ_TOOL = {
  name: "read",
  description: "Reads a file, or lists a folder, in the current folder.",
  input,
  parameters: { ...z.toJSONSchema(input), type: "object" },
} as const;

/** Answers a call of the tool. A failure is text too, so that the model can correct itself. */
export async function read(call: unknown): Promise<string> {
  try {
    const path = resolve(input.parse(typeof call === "string" ? JSON.parse(call) : call).path);
    if (!(path + sep).startsWith(process.cwd() + sep)) return "That is outside the current folder.";
    return (await stat(path)).isDirectory() ? (await readdir(path)).join("\n") : await readFile(path, "utf8");
  } catch (error) {
    return String(error);
  }
}
