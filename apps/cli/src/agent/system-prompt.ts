import { locate, readTextFile } from "./tools/files.ts";
import { MAX_OUTPUT_CHARS } from "./tools/tool.ts";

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
export async function writeSystemPrompt(cwd: string): Promise<string> {
  return `You are a coding agent in a terminal. The working folder is ${cwd}, on ${process.platform}.
Read code before you change it, keep changes to what was asked, and check your work. Answer briefly.
Edits, shell commands and files outside the folder need the user's approval. If one is refused, do not reach the same end another way.
Older parts of this conversation may be replaced by a digest. Nothing is lost: use recall to get back the exact text.${await readRules(cwd)}`;
}
