import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { asJson, asString, readUsage, type Usage } from "@tidemark/core";
import { timeOf, tryParse, wasSent } from "./values.ts";

const CHUNK_BYTES = 64 * 1024;
/** No response is this long, so a longer line is passed over without being held in memory. */
const MAX_RESPONSE_BYTES = 8 * 1024 * 1024;
const NEWLINE = 0x0a;

export interface LastUsage {
  usage: Usage;
  model: string | undefined;
  /** Milliseconds since the epoch. */
  time: number | undefined;
}

/**
 * The usage of the main thread's newest response in a Claude Code transcript. It reads backwards and stops there, so
 * the file's size does not matter. Undefined if the file does not exist yet, or if no response has come since the
 * start or the last compaction.
 */
export function readLastClaudeUsage(path: string): LastUsage | undefined {
  let file: number;
  try {
    file = openSync(path, "r");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
  try {
    const decoder = new TextDecoder();
    for (const line of linesFromEnd(file)) {
      if (!line.includes('"usage"') && !line.includes('"compact_boundary"')) continue;
      const record = asJson(tryParse(decoder.decode(line)));
      if (record.isSidechain === true) continue;
      if (record.subtype === "compact_boundary") return undefined;
      const message = asJson(record.message);
      if (record.type !== "assistant" || message.model === "<synthetic>") continue;
      const usage = readUsage(message.usage);
      if (wasSent(usage)) return { usage, model: asString(message.model), time: timeOf(record.timestamp) };
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

function* linesFromEnd(file: number): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const read = (into: Buffer, position: number): Buffer =>
    into.subarray(0, readSync(file, into, 0, into.length, position));
  let lineEnd = fstatSync(file).size;
  for (let chunkEnd = lineEnd; chunkEnd > 0; chunkEnd -= CHUNK_BYTES) {
    const chunkStart = Math.max(0, chunkEnd - CHUNK_BYTES);
    let rest = read(buffer.subarray(0, chunkEnd - chunkStart), chunkStart);
    for (;;) {
      const newline = rest.lastIndexOf(NEWLINE);
      if (newline === -1 && chunkStart > 0) break;
      const lineStart = chunkStart + newline + 1;
      if (lineEnd <= chunkEnd) yield rest.subarray(newline + 1);
      else if (lineEnd - lineStart <= MAX_RESPONSE_BYTES)
        yield read(Buffer.allocUnsafe(lineEnd - lineStart), lineStart);
      if (newline === -1) return;
      lineEnd = lineStart - 1;
      rest = rest.subarray(0, newline);
    }
  }
}
