import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Json } from "@tidemark/core";
import { stringifyJson } from "@tidemark/core";
import { claudeProjectFolder, type Environment, replaceFile } from "@tidemark/node";
import { blocksOf } from "./blocks.ts";

/** Usage from before the compaction would make Claude Code compact again at once. */
const NO_USAGE = { input_tokens: 0, output_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };

/** Writes an Anthropic request as a new Claude Code session of the folder `cwd`, for `claude --resume ID`. */
export async function writeClaudeSession(
  { model, messages }: Json,
  { cwd, env }: { cwd: string; env: Environment },
): Promise<{ id: string; path: string }> {
  const id = crypto.randomUUID();
  const shared = { sessionId: id, cwd, isSidechain: false, timestamp: new Date().toISOString() };
  let parentUuid: string | null = null;
  const lines = (messages as Json[]).flatMap((original) => {
    const { role } = original;
    const content = blocksOf(original).filter(({ type }) => type !== "thinking" && type !== "redacted_thinking");
    if (content.length === 0) return [];
    const uuid = crypto.randomUUID();
    const response = role === "assistant" && { id: `msg_${uuid}`, type: "message", model, usage: NO_USAGE };
    const line = stringifyJson({ type: role, uuid, parentUuid, ...shared, message: { ...response, role, content } });
    parentUuid = uuid;
    return [`${line}\n`];
  });
  const folder = claudeProjectFolder(cwd, env);
  const path = join(folder, `${id}.jsonl`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await replaceFile(path, lines.join(""));
  return { id, path };
}
