// The two servers beside Tidemark, each run as a process of its own: `upstream`, or `bare UPSTREAM_URL`.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { proxy } from "hono/proxy";

const EVENT_GAP_MS = 20;

/** It does not parse the request, so that its own time does not drown the proxies'. */
async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  let bytes = 0;
  for await (const chunk of request) bytes += chunk.length;
  const usage = { input_tokens: Math.ceil(bytes / 3), output_tokens: 10 };
  if (request.headers.accept !== "text/event-stream") {
    response.setHeader("content-type", "application/json").end(JSON.stringify({ usage }));
    return;
  }
  const send = (type: string, fields: object = {}): boolean =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  response.setHeader("content-type", "text/event-stream");
  send("message_start", { message: { usage } });
  for (let event = 0; event < 5; event++) {
    await sleep(EVENT_GAP_MS);
    send("content_block_delta", { sentAt: String(process.hrtime.bigint()) });
  }
  send("message_stop");
  response.end();
}

const [role, upstream] = process.argv.slice(2);
const bare = new Hono().all("*", (c) => proxy(`${upstream}${c.req.path}`, c.req.raw));
const server = createServer({ keepAliveTimeout: 600_000 }, role === "bare" ? getRequestListener(bare.fetch) : answer);
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
