import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { type ReplyReader, readReply } from "./reply-reader.ts";
import type { Reply } from "./transport.ts";

/** A slow store may keep the end of a reply waiting this long. */
const MAX_RECORD_WAIT_MS = 1000;

/** Resolves to undefined if the promise takes longer than `ms`. */
async function within<T>(promise: Promise<T>, ms: number): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Carries one reply to the client, chunk by chunk and unchanged, and reads it on the side. */
export class Relay {
  readonly #reply: Reply;
  readonly #reader: ReplyReader;
  readonly #chunks: AsyncIterator<Buffer>;
  readonly #held: Buffer[] = [];
  #pending: Promise<Buffer | null> | undefined;

  constructor(reply: Reply, askedForStream: boolean) {
    this.#reply = reply;
    this.#reader = readReply(reply, askedForStream);
    this.#chunks = reply.body[Symbol.asyncIterator]();
  }

  /** The next chunk, or null at the end. It stays the next one until `#pending` is cleared. */
  #peek(): Promise<Buffer | null> {
    this.#pending ??= this.#chunks.next().then(({ done, value }) => {
      if (done) this.#reader.end();
      else this.#reader.feed(value);
      return done ? null : value;
    });
    return this.#pending;
  }

  /** Holds the reply back until its first content or error, for `ms` at most. Resolves to the error, if it is one. */
  async refusal(ms: number): Promise<unknown> {
    const deadline = performance.now() + ms;
    while (!this.#reader.decided) {
      // A broken connection is left for `deliver`, which first passes on what did arrive.
      const chunk = await within(this.#peek(), deadline - performance.now()).catch(() => undefined);
      if (!chunk) break;
      this.#held.push(chunk);
      this.#pending = undefined;
    }
    return this.#reader.refusal;
  }

  discard(): void {
    this.#reply.body.destroy();
  }

  /**
   * Sends the reply on. `record` runs once, before the client sees the end, so that its next request finds the usage
   * on any replica; it also runs for a reply that was cut short, which is billed all the same.
   */
  async deliver(
    outgoing: ServerResponse,
    signal: AbortSignal,
    record: (usage: unknown) => Promise<void>,
    onLost: (error: unknown) => void,
  ): Promise<void> {
    let recording: Promise<void> | undefined;
    const recordOnce = (): Promise<void> => (recording ??= record(this.#reader.usage));
    const write = async (chunk: Buffer): Promise<void> => {
      if (this.#reader.complete && !recording) await within(recordOnce(), MAX_RECORD_WAIT_MS);
      if (!outgoing.write(chunk)) await once(outgoing, "drain", { signal });
    };
    try {
      outgoing.writeHead(this.#reply.status, this.#reply.headers);
      if (this.#held.length > 0) await write(Buffer.concat(this.#held.splice(0)));
      else outgoing.flushHeaders();
      for (let chunk = await this.#peek(); chunk; chunk = await this.#peek()) {
        this.#pending = undefined;
        await write(chunk);
      }
      if (!recording) await within(recordOnce(), MAX_RECORD_WAIT_MS);
      outgoing.end();
    } catch (error) {
      onLost(error);
      this.discard();
      // A clean end would pass half an answer off as a whole one.
      outgoing.socket?.destroySoon();
    }
    await recordOnce();
  }
}
