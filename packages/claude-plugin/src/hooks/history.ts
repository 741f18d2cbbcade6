import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Json, TidemarkError } from "@tidemark/core";
import { parseTranscript, readTranscriptBytes } from "@tidemark/node";
import { modelIdOf, type Payload } from "../payload.ts";

/** Claude Code writes its transcript about a tenth of a second late. */
const WAITS_MS = [0, 30, 60, 100, 200, 400, 800];
/** Claude Code gives a mod only this many of the newest entries. */
const MOD_MAX_ROWS = 4096;

/** An agent's own transcript. Inside a sub-agent, the payload still names the main one. */
export function transcriptOf({ transcript_path: main, agent_id }: Payload): string {
  if (!main) return "";
  return agent_id ? join(main.replace(/\.jsonl$/, ""), "subagents", `agent-${agent_id}.jsonl`) : main;
}

/**
 * The history that the mod is asked to compact. The transcript is the better source, since only it says which text
 * the user typed. The mod's own copy serves a session that keeps no transcript.
 */
export async function readHistory(payload: Payload): Promise<{ request: Json; earlier: Json[] }> {
  const { rows = [], messages } = payload;
  const path = transcriptOf(payload);
  for (const wait of WAITS_MS) {
    await sleep(wait);
    if (!existsSync(path)) continue;
    const bytes = await readTranscriptBytes(path, path);
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const last = file.lastIndexOf(`"uuid":"${rows.at(-1)?.handle}"`);
    if (last === -1 || !file.includes("\n", last)) continue;
    const { request, earlier } = parseTranscript(bytes, { name: path });
    return { request: request as Json, earlier };
  }
  if (Array.isArray(messages) && rows.length < MOD_MAX_ROWS)
    return { request: { model: modelIdOf(payload), messages }, earlier: [] };
  throw new TidemarkError("not_found", `The transcript ${path} is missing or behind. Check that it can be written.`);
}
