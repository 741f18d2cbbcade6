import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { checkNesting, parseJson } from "@tidemark/core";
import { DECODERS } from "./encodings.ts";
import { Problem } from "./problem.ts";

export const DEFAULT_MAX_BODY_BYTES: number = 128 * 2 ** 20;

function tooLarge(limit: number): Problem {
  const detail = `The request body is over the limit of ${limit.toLocaleString("en-US")} bytes. The operator can raise it with --max-body-mb.`;
  return new Problem(413, "limit_exceeded", detail, { field: "body" });
}

/** Past the limit the stream is left open, since closing a request would also take the connection for the answer. */
function collect(stream: Readable, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) return void chunks.push(chunk);
      chunks.length = 0;
      reject(tooLarge(limit));
    });
    stream.on("end", () => resolve(Buffer.concat(chunks.splice(0)))).on("error", reject);
  });
}

/** The body's bytes as they were sent. */
export async function readBody(incoming: IncomingMessage, limit: number): Promise<Buffer> {
  if (Number(incoming.headers["content-length"]) > limit) throw tooLarge(limit);
  const cancelled = new Promise<never>((_, reject) => {
    const fail = (): void => reject(new Problem(499, "cancelled", "The client went away."));
    if (incoming.destroyed) fail();
    else incoming.once("error", fail);
  });
  return Promise.race([cancelled, collect(incoming, limit)]);
}

async function decompress(bytes: Buffer, encoding: string, limit: number): Promise<Buffer> {
  const decoder = DECODERS.get(encoding)?.();
  if (!decoder) {
    const detail = `The content encoding is not supported. Use ${[...DECODERS.keys()].join(", ")} or none.`;
    throw new Problem(415, "invalid_input", detail, { field: "Content-Encoding" });
  }
  try {
    return await collect(decoder.end(bytes), limit);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const detail = `The request body cannot be read as ${encoding}: ${(error as Error).message}.`;
    throw new Problem(400, "invalid_input", detail, { field: "body" });
  } finally {
    decoder.destroy();
  }
}

/** A body's bytes without their content encoding, within the limit of size. */
export async function decodeBody({ headers }: IncomingMessage, bytes: Buffer, limit: number): Promise<Buffer> {
  const encoding = headers["content-encoding"]?.toLowerCase() || "identity";
  return encoding === "identity" ? bytes : decompress(bytes, encoding, limit);
}

/** A JSON body's value, within the limit of nesting. */
export function parseBody(bytes: Buffer): unknown {
  // As a stream it goes through ICU, which is three times as fast as V8 once a single character is not ASCII.
  const decoder = new TextDecoder();
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  checkNesting(text, "The request body");
  try {
    return parseJson(text);
  } catch {
    throw new Problem(400, "invalid_input", "The request body is not valid JSON.", { field: "body" });
  }
}
