import { Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { Decompress } from "fzstd";

/** The most that RFC 9659 lets HTTP's zstd ask for. */
const MAX_ZSTD_WINDOW = 8 * 2 ** 20;
/** The decoder is synchronous, and a kilobyte can hold 32 MiB, so it is fed in slices. */
const ZSTD_SLICE = 1024;

/** Node 20's zlib has no zstd. */
function createZstdDecompress(): Transform {
  let blocks = 0;
  let bytes = 0;
  const decoder = new Decompress((block) => {
    // The library moves its whole window after every block, so a huge window or a run of tiny blocks would stall it.
    const { s: frame } = decoder as unknown as { s?: { w?: Uint8Array } };
    bytes += block.length;
    if ((frame?.w?.length ?? 0) > MAX_ZSTD_WINDOW) throw new Error("its window is over 8 MiB");
    if (++blocks > 1000 + bytes / 4096) throw new Error("its blocks are too small");
    stream.push(block);
  });
  async function feed(chunk: Uint8Array): Promise<void> {
    for (let at = 0; at < chunk.length && !stream.destroyed; at += ZSTD_SLICE) {
      decoder.push(chunk.subarray(at, at + ZSTD_SLICE));
      if (stream.readableLength > MAX_ZSTD_WINDOW) await new Promise(setImmediate);
    }
  }
  const finish = async (): Promise<void> => void decoder.push(new Uint8Array(), true);
  const stream: Transform = new Transform({
    transform: (chunk, _encoding, done) => void feed(chunk).then(() => done(), done),
    flush: (done) => void finish().then(() => done(), done),
  });
  return stream;
}

/** A decoding stream for each `Content-Encoding`. */
export const DECODERS: ReadonlyMap<string, () => Transform> = new Map([
  ["gzip", createGunzip],
  ["deflate", createInflate],
  ["br", createBrotliDecompress],
  ["zstd", createZstdDecompress],
]);
