import type { Json } from "@tidemark/core";
import { createParser } from "eventsource-parser";
import type { Reply } from "./transport.ts";

/** Past this, a reply is still relayed but no longer read. */
const MAX_READ_BYTES = 32 * 2 ** 20;
const PREAMBLE = /^(message_start|ping|keepalive|response\.(created|queued|in_progress))$/;
const LAST_EVENT = /^(message_stop|response\.(completed|incomplete|failed))$/;

/** Reads a reply's usage and its error from the chunks that pass by. */
export interface ReplyReader {
  feed(chunk: Buffer): void;
  end(): void;
  /** It is known whether the reply is an answer or a refusal. */
  decided: boolean;
  /** The client will take the chunks fed so far for the whole reply. */
  complete: boolean;
  /** What the upstream sent in place of an answer. */
  refusal: unknown;
  usage: Json | undefined;
}

function parseObject(text: string): Json {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function readEvents(): ReplyReader {
  const decoder = new TextDecoder();
  let unparsed = 0;
  const parser = createParser({
    onEvent({ event: name, data }): void {
      unparsed = 0;
      if (data === "[DONE]" || LAST_EVENT.test(name ?? "")) reader.complete = true;
      if (reader.decided && !data.includes('"usage"')) return;
      const event = parseObject(data);
      const type = typeof event.type === "string" ? event.type : (name ?? "");
      const usage = event.usage ?? ((event.message ?? event.response) as Json | undefined)?.usage;
      // Anthropic's last event gives null, or nothing, for the counts that its first one gave.
      const counts = Object.entries(usage ?? {}).filter(([, value]) => value !== null);
      if (counts.length > 0) reader.usage = { ...reader.usage, ...Object.fromEntries(counts) };
      if (LAST_EVENT.test(type)) reader.complete = true;
      if (reader.decided || PREAMBLE.test(type)) return;
      reader.decided = true;
      if (event.error || type === "error" || type === "response.failed") reader.refusal = event;
    },
  });
  const reader: ReplyReader = {
    ...{ decided: false, complete: false, refusal: undefined, usage: undefined },
    feed(chunk: Buffer): void {
      unparsed += chunk.length;
      if (unparsed <= MAX_READ_BYTES) parser.feed(decoder.decode(chunk, { stream: true }));
      else reader.decided = true;
    },
    end(): void {
      reader.decided = true;
    },
  };
  return reader;
}

function readDocument({ status, headers }: Reply): ReplyReader {
  const chunks: Buffer[] = [];
  let size = 0;
  const reader: ReplyReader = {
    ...{ decided: false, complete: false, refusal: undefined, usage: undefined },
    feed(chunk: Buffer): void {
      size += chunk.length;
      if (size <= MAX_READ_BYTES) chunks.push(chunk);
      // A gateway keeps a slow answer alive with blanks, which should not wait.
      if (size > MAX_READ_BYTES || (status < 400 && size < 64 && chunk.toString().trim() === "")) reader.decided = true;
      if (size === Number(headers["content-length"])) reader.end();
    },
    end(): void {
      if (reader.complete) return;
      reader.decided = reader.complete = true;
      const text = Buffer.concat(chunks).toString();
      if (status >= 400) reader.refusal = { status, body: text };
      else reader.usage = parseObject(text).usage as Json | undefined;
    },
  };
  return reader;
}

/** ChatGPT's backend names no content type for its streams, so there the request's own wish decides. */
export function readReply(reply: Reply, askedForStream: boolean): ReplyReader {
  const type = reply.headers["content-type"];
  const isStream = type === undefined ? askedForStream : String(type).includes("text/event-stream");
  return isStream && reply.status < 400 ? readEvents() : readDocument(reply);
}
