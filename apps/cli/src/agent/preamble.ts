import { locate, readTextFile } from "./tools/files.ts";
import { MAX_OUTPUT_CHARS, type Tool } from "./tools/tool.ts";
import { TOOLS } from "./tools/toolbox.ts";

/** What comes before the messages in every request. */
export type Preamble = { system: string; tools: Omit<Tool, "plan">[] };

async function readRules(cwd: string): Promise<string> {
  try {
    const place = await locate(cwd, "AGENTS.md");
    if (place.outside) return "";
    const rules = new TextDecoder().decode((await readTextFile(place)).subarray(0, MAX_OUTPUT_CHARS));
    return `\n\nThe project's rules, from AGENTS.md:\n\n${rules}`;
  } catch {
    return "";
  }
}

/** Written once and saved with the conversation: a change would void the prompt cache and the model's thinking. */
export async function writePreamble(cwd: string): Promise<Preamble> {
  const system = `You are a coding agent in a terminal. The working folder is ${cwd}, on ${process.platform}.
Read code before you change it, keep changes to what was asked, and check your work. Answer briefly.
Edits, shell commands and files outside the folder need the user's approval. If one is refused, do not reach the same end another way.
Older parts of this conversation may be replaced by a digest. Nothing is lost: use recall to get back the exact text.${await readRules(cwd)}`;
  return { system, tools: TOOLS.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })) };
}
