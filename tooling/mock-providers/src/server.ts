import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { anthropic } from "./anthropic/format.ts";
import { chat } from "./chat/format.ts";
import { sendBody } from "./deliver.ts";
import { Model } from "./model.ts";
import { openAiErrorBody } from "./openai.ts";
import { createResponsesFormat } from "./responses/format.ts";
import type { MockFormat, MockOptions, MockProvider, RequestRecord } from "./types.ts";
import type { WireFormat } from "./wire-format.ts";

/**
 * Starts a strict stand-in for Anthropic and OpenAI on a loopback port.
 *
 * @example
 * const mock = await startMockProvider({ script: ({ lastUserText }) => `You said: ${lastUserText}` });
 */
export async function startMockProvider(initial: MockOptions = {}): Promise<MockProvider> {
  const options = { ...initial };
  const model = new Model(options);
  const requests: RequestRecord[] = [];
  const otherRequests: MockProvider["otherRequests"] = [];
  const rejections: string[] = [];
  const scriptErrors: unknown[] = [];
  const routes: [RegExp, WireFormat][] = [
    [/\/messages(\/count_tokens)?$/, anthropic],
    [/\/chat\/completions$/, chat],
    [/\/responses(\/input_tokens)?$/, createResponsesFormat()],
  ];

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "", url: path = "", headers } = request;
    const chunks = await request.toArray().catch(() => undefined);
    if (!chunks) return;
    const raw = Buffer.concat(chunks);
    const [pathname = ""] = path.split("?");
    const format = routes.find(([pattern]) => method === "POST" && pattern.test(pathname))?.[1];
    if (!format) {
      if (options.record !== false) otherRequests.push({ method, path, headers, raw });
      if (headers.upgrade) return sendBody(response, 426, openAiErrorBody("WebSocket is not served.", {}));
      if (method === "GET" && pathname.endsWith("/models"))
        return sendBody(response, 200, { object: "list", data: [] });
      return sendBody(response, 404, anthropic.errorBody(`No route for ${method} ${pathname}`, { status: 404 }));
    }
    const record = newRecord(format.name, pathname.endsWith("_tokens"), raw, response);
    if (options.record !== false) requests.push(record);
    await model.respond(format, record, response);
    if (record.rejected) rejections.push(`${record.rejected.rule}: ${record.rejected.message}`);
  }

  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    handle(request, response).catch((error: unknown) => {
      scriptErrors.push(error);
      if (response.headersSent) response.destroy();
      else sendBody(response, 400, anthropic.errorBody(`The mock's script threw: ${error}`, {}));
    });
  });
  await once(server.listen({ port: options.port ?? 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
    if (scriptErrors.length > 0) throw scriptErrors[0];
  }

  return { url, v1: `${url}/v1`, options, requests, rejections, otherRequests, close };
}

function newRecord(format: MockFormat, countOnly: boolean, raw: Buffer, response: ServerResponse): RequestRecord {
  const { url: path = "", headers } = response.req;
  const record: RequestRecord = {
    ...{ index: 0, format, countOnly, path, headers, raw, body: {}, model: "", stream: false },
    ...{ text: "", lastUserText: "", toolNames: [], toolResults: [], tokens: 0, disconnected: false },
    closed: new Promise((resolve) => {
      response.once("close", () => {
        record.disconnected = !response.writableEnded && record.reply?.fault !== "drop";
        resolve();
      });
    }),
  };
  return record;
}
