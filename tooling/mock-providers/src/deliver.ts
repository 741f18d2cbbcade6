import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply, Wire } from "./types.ts";
import type { Answer, WireFormat } from "./wire-format.ts";

/** Sends a whole body: an object as JSON, a string as HTML. */
export function sendBody(response: ServerResponse, status: number, body: Wire | string, headers = {}): void {
  const isHtml = typeof body === "string";
  response.writeHead(status, { "content-type": isHtml ? "text/html" : "application/json", ...headers });
  response.end(isHtml ? body : JSON.stringify(body));
}

/** Sends events at the reply's pace, leaving the stream open. */
export async function sendEvents(response: ServerResponse, events: Answer["events"], reply: Reply = {}): Promise<void> {
  const { pace, headers } = reply;
  response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache", ...headers });
  response.flushHeaders();
  for (const [index, event] of events.entries()) {
    if (typeof pace === "function") await pace(index);
    else if (pace && index > 0) await sleep(pace, undefined, { ref: false });
    if (response.destroyed) return;
    if (typeof event === "string") response.write(`data: ${event}\n\n`);
    else response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
  }
}

interface Delivery {
  format: WireFormat;
  stream: boolean;
  reply: Reply;
  answer: Answer;
}

/** Sends an answer, or as much of it as precedes the reply's fault. */
export async function deliver(response: ServerResponse, { format, stream, reply, answer }: Delivery): Promise<void> {
  const { fault, afterEvents, headers, message = "The server had an error while processing the request." } = reply;
  const status = reply.status ?? (fault === "error" && !stream ? 500 : undefined);
  if (status) return sendBody(response, status, reply.body ?? format.errorBody(message, { status }), headers);
  if (!fault && !stream) return sendBody(response, 200, answer.json, headers);

  if (!fault) await sendEvents(response, answer.events, reply);
  else if (fault === "error") {
    await sendEvents(
      response,
      [...answer.events.slice(0, afterEvents ?? 0), ...format.errorEvents(message, {})],
      reply,
    );
  } else {
    if (afterEvents !== undefined && stream) await sendEvents(response, answer.events.slice(0, afterEvents), reply);
    else if (afterEvents !== undefined) response.writeHead(200, { "content-type": "application/json" }).write('{"id":');
    // What was written must arrive first: `destroy` would lose it, and Node 24 holds it back until the next tick.
    if (fault === "drop") setImmediate(() => response.socket?.end());
    return;
  }
  response.end();
}
