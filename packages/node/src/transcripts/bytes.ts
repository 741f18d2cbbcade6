import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { TidemarkError } from "@tidemark/core";

/** The largest transcript that is read, counted after gunzip. */
export const MAX_TRANSCRIPT_BYTES = 256 * 1024 * 1024;

function tooLarge(name: string): TidemarkError {
  const limit = `${MAX_TRANSCRIPT_BYTES / 1024 / 1024} MiB`;
  return new TidemarkError("limit_exceeded", `${name} holds more than ${limit}. Pass only its newest part.`);
}

/** The unzipped bytes of a file, pipe or stream, refused as soon as they are known to pass the limit. */
export async function readTranscriptBytes(source: string | AsyncIterable<Buffer>, name: string): Promise<Uint8Array> {
  try {
    if (typeof source === "string") {
      const file = await stat(source);
      if (file.size > MAX_TRANSCRIPT_BYTES) throw tooLarge(name);
      if (file.isFile()) return unpack(await readFile(source), name);
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of typeof source === "string" ? createReadStream(source) : source) {
      size += chunk.length;
      if (size > MAX_TRANSCRIPT_BYTES) throw tooLarge(name);
      chunks.push(chunk);
    }
    return unpack(Buffer.concat(chunks), name);
  } catch (cause) {
    if (cause instanceof TidemarkError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new TidemarkError("not_found", `${name} does not exist. Check the path.`, { cause });
    const problem =
      code === "EISDIR"
        ? "is a folder. Name a transcript file in it."
        : `cannot be read (${code}). Check the path and its permissions.`;
    throw new TidemarkError("invalid_input", `${name} ${problem}`, { cause });
  }
}

/** The plain content of bytes that may be gzipped. */
export function unpack(bytes: Uint8Array, name: string): Buffer {
  if (bytes.length > MAX_TRANSCRIPT_BYTES) throw tooLarge(name);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TRANSCRIPT_BYTES, chunkSize: 1024 * 1024 });
  } catch (cause) {
    if (cause instanceof RangeError) throw tooLarge(name);
    const message = `${name} is a damaged gzip file (${(cause as Error).message}). Copy or compress it again.`;
    throw new TidemarkError("invalid_input", message, { cause });
  }
}
