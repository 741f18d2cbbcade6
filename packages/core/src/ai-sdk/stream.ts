import type { Streamed, StreamPart } from "./types.ts";

/** Parts that a provider sends before it has accepted the request. */
const PREAMBLE = new Set<StreamPart["type"]>(["stream-start", "response-metadata", "raw"]);

/** A stream of which the start has been read. */
export interface Peeked {
  /** The whole stream still, start included. */
  streamed: Streamed;
  /** The error that came in place of any output, as OpenAI's overflow does inside a 200. */
  error: unknown;
}

/** Waits for a stream's first output, so that a refusal can be retried before the caller has seen anything. */
export async function peek(streamed: Streamed): Promise<Peeked> {
  const reader = streamed.stream.getReader();
  const head: StreamPart[] = [];
  let first: StreamPart | undefined;
  do {
    // A stream that failed fails again on the next read, where the caller expects it.
    first = (await reader.read().catch(() => undefined))?.value;
    if (first) head.push(first);
  } while (first && PREAMBLE.has(first.type));

  const stream = new ReadableStream<StreamPart>({
    async pull(controller) {
      const part = head.shift() ?? (await reader.read()).value;
      if (part) controller.enqueue(part);
      else controller.close();
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return { streamed: { ...streamed, stream }, error: first?.type === "error" ? first.error : undefined };
}

export function mapParts(streamed: Streamed, map: (part: StreamPart) => Promise<StreamPart>): Streamed {
  const mapper = new TransformStream<StreamPart, StreamPart>({
    transform: async (part, controller) => controller.enqueue(await map(part)),
  });
  return { ...streamed, stream: streamed.stream.pipeThrough(mapper) };
}
