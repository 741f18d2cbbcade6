import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Json, TidemarkError } from "@tidemark/core";
import { parseTranscript, readTranscriptBytes } from "@tidemark/node";
import { type HostRow, modelIdOf, type Payload } from "../payload.ts";

/** Claude Code writes its transcript about a tenth of a second late. */
const WAITS_MS = [0, 30, 60, 100, 200, 400, 800];
/** Claude Code gives a mod only this many of the newest entries. */
const MOD_MAX_ROWS = 4096;

/** An agent's own transcript. Inside a sub-agent, the payload still names the main one. */
export function transcriptOf({ transcript_path: main, agent_id }: Payload): string {
  if (!main) return "";
  return agent_id ? join(main.replace(/\.jsonl$/, ""), "subagents", `agent-${agent_id}.jsonl`) : main;
}

function isOffBranch(line: Buffer, handles: ReadonlySet<unknown>): boolean {
  try {
    const { type, uuid, isMeta } = JSON.parse(line.toString());
    return (type === "user" || type === "assistant") && !isMeta && !handles.has(uuid);
  } catch {
    // The transcript reader reports a damaged line.
    return false;
  }
}

/**
 * Where the live conversation ends in a transcript, or undefined if its newest line is not written yet. After a rewind
 * the file goes on with messages that the user has taken back.
 */
function findLiveEnd(file: Buffer, rows: readonly HostRow[]): number | undefined {
  const newest = file.lastIndexOf(`"uuid":"${rows.at(-1)?.handle}"`);
  const lineAfter = (position: number): number => file.indexOf("\n", position) + 1;
  if (newest === -1 || lineAfter(newest) === 0) return undefined;
  const handles = new Set(rows.map(({ handle }) => handle));
  let end = lineAfter(newest);
  while (lineAfter(end) > 0 && !isOffBranch(file.subarray(end, lineAfter(end)), handles)) end = lineAfter(end);
  return end;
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
    const end = findLiveEnd(file, rows);
    if (end === undefined) continue;
    const { request, earlier } = parseTranscript(file.subarray(0, end), { name: path });
    return { request: request as Json, earlier };
  }
  if (Array.isArray(messages) && rows.length < MOD_MAX_ROWS)
    return { request: { model: modelIdOf(payload), messages }, earlier: [] };
  throw new TidemarkError("not_found", `The transcript ${path} is missing or behind. Check that it can be written.`);
}
