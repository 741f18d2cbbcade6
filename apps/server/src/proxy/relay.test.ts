import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { history, jsonOf, MODEL, rawRequest, responsesHistory, SMALL, stage } from "../testing.ts";
import { createRouter } from "./upstreams.ts";

/** A zstd frame of stored blocks. */
function zstd(text: string, window = 0x58) {
  const bytes = Buffer.from(text);
  const parts = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, window])];
  for (let at = 0; at < bytes.length; at += 65_536) {
    const block = bytes.subarray(at, at + 65_536);
    const header = Buffer.alloc(3);
    header.writeUIntLE((block.length << 3) | Number(at + 65_536 >= bytes.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}

async function upstream(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe("a request", () => {
  it("goes on as its original bytes, with its headers, when there is nothing to do", async () => {
    const { mock, ask } = await stage();
    const body = `{ "messages": [{"role":"user","content":"caf\\u00e9"}],\n "model":"${MODEL}", "max_tokens": 1e3 }`;
    const headers = { "anthropic-beta": "a,b", "x-unheard-of": "1", "x-api-key": "sk-1", authorization: "Bearer sk-2" };
    expect((await ask(body, { ...headers, "x-tidemark-session": "mine" })).status).toBe(200);
    expect(mock.requests[0]?.raw.toString()).toBe(body);
    expect(mock.requests[0]?.headers).toMatchObject({ ...headers, host: new URL(mock.url).host });
    expect(mock.requests[0]?.headers).not.toHaveProperty("x-tidemark-session");
  });

  it.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
    ["zstd", zstd],
  ])("in %s is sent as it came, or with headers that match its rewritten bytes", async (encoding, compress) => {
    const { mock, ask } = await stage({ config: SMALL });
    const short = compress(JSON.stringify(history(1)));
    await ask(short, { "content-encoding": encoding });
    expect(mock.requests[0]).toMatchObject({ raw: short, headers: { "content-encoding": encoding } });

    expect((await ask(compress(JSON.stringify(history(30))), { "content-encoding": encoding })).status).toBe(200);
    const { raw, headers, tokens } = mock.requests[1] ?? expect.fail();
    expect(tokens).toBeLessThan(20_000);
    expect(headers["content-encoding"]).toBeUndefined();
    expect(headers["content-length"]).toBe(String(raw.length));
  });

  it("is read from the output of the zstd command", async () => {
    const { ask, lines } = await stage({ maxBodyBytes: 1000 });
    // 2,000 letters in a JSON string, so only a real decoding passes the limit.
    const response = await ask(Buffer.from("KLUv/QRYnQAAYCJhYmNkZWZnaGlqIgEAw/cvXu8whTM=", "base64"), {
      "content-encoding": "zstd",
    });
    expect([response.status, lines]).toEqual([413, []]);
  });

  it.each([
    ["cut short", "zstd", zstd("{}".repeat(50)).subarray(0, 30), 400],
    ["with a window of a gigabyte", "zstd", zstd("{}", 0xa0), 400],
    ["not compressed", "gzip", Buffer.from("{}"), 400],
    ["unknown", "lzma", Buffer.from("{}"), 415],
  ])("is refused when its encoding is %s", async (_, encoding, body, status) => {
    const { mock, ask } = await stage();
    expect((await ask(body, { "content-encoding": encoding })).status).toBe(status);
    expect(mock.requests).toEqual([]);
  });

  it("gets a 400 that an SDK can show when it is no JSON, and the provider's own when it is no conversation", async () => {
    const { mock, ask } = await stage();
    expect(await jsonOf(ask("{"))).toMatchObject({ status: 400, error: { message: expect.stringContaining("JSON") } });
    for (const body of ["null", "7", '{"messages":7}', '{"messages":[null]}']) {
      expect(await jsonOf(ask(body))).toMatchObject({ type: "error" });
      expect(mock.requests.at(-1)?.raw.toString()).toBe(body);
    }
  });

  it("to any other path passes through, below the upstream's own path", async () => {
    const { mock, restart, get, post, ask } = await stage();
    await restart({ anthropicUrl: `${mock.url}/team/`, openaiUrl: `${mock.url}/compat?version=2` });
    expect(await jsonOf(get("/openai/v1/models?client=1"))).toEqual({ object: "list", data: [] });
    expect((await post("/anthropic/v1/files", "not json")).status).toBe(404);
    await ask(history(0));
    expect(mock.otherRequests.map(({ method, path, raw }) => [method, path, raw.toString()])).toEqual([
      ["GET", "/compat/models?version=2&client=1", ""],
      ["POST", "/team/v1/files", "not json"],
    ]);
    expect(mock.otherRequests[0]?.headers).not.toHaveProperty("x-tidemark-key");
    expect(mock.requests[0]?.path).toBe("/team/v1/messages");
  });

  it("with HEAD, as Claude Code probes, gets the upstream's answer", async () => {
    const { server, mock, lines } = await stage();
    expect((await fetch(`${server.anthropicUrl}/api/hello`, { method: "HEAD" })).status).toBe(404);
    expect([mock.otherRequests[0]?.method, lines]).toEqual(["HEAD", []]);
  });

  it("for a WebSocket gets a 426", async () => {
    const { server, mock } = await stage();
    const { status } = await rawRequest(`${server.openaiUrl}/responses`, {
      connection: "Upgrade",
      upgrade: "websocket",
    });
    expect([status, mock.otherRequests]).toEqual([426, []]);
  });
});

describe("the choice of upstream", () => {
  const responses = new URL("http://localhost/openai/v1/responses");
  const login = { "chatgpt-account-id": "a" };

  it("is ChatGPT's for a ChatGPT login, unless the operator set one", () => {
    expect(createRouter({})(responses, {}).href).toBe("https://api.openai.com/v1/responses");
    expect(createRouter({})(responses, login).href).toBe("https://chatgpt.com/backend-api/codex/responses");
    for (const openaiUrl of ["http://gateway.test", "http://gateway.test/v1/"])
      expect(createRouter({ openaiUrl })(responses, login).href).toBe("http://gateway.test/v1/responses");
  });

  it("cannot be moved by a path", () => {
    const route = createRouter({ anthropicUrl: "http://gateway.test/v1" });
    expect(route(new URL("http://localhost/anthropic//other.test/x"), {}).host).toBe("gateway.test");
    expect(route(new URL("http://localhost/anthropic/v1/messages"), {}).pathname).toBe("/v1/messages");
  });

  it.each(["localhost:1", "http://user:secret@gateway.test", ""])("refuses the URL %j", (anthropicUrl) => {
    expect(() => createRouter({ anthropicUrl })).toThrow(/^--anthropic-url must start with http/);
  });
});

describe("a reply", () => {
  it.each([
    ["/anthropic/v1/messages", history(1), 0],
    ["/openai/v1/chat/completions", { model: "gpt-5.5", messages: [{ role: "user", content: "Hi" }] }, 0],
    ["/openai/v1/responses", responsesHistory(1), 2],
  ])("from %s is relayed event by event", async (path, body, opening) => {
    let received = "";
    const count = () => received.split("\n\n").length - 1;
    // An event is sent only when the client has all the earlier ones, so any buffering would stall the stream.
    const pace = (index: number) =>
      vi.waitUntil(() => index <= opening || count() >= index, { timeout: 10_000, interval: 2 });
    const { post } = await stage({}, { script: () => ({ text: "One two three.", pace }) });
    const response = await post(path, { ...body, stream: true });
    for await (const chunk of response.body ?? []) received += Buffer.from(chunk);
    expect(received).toMatch(/(message_stop|\[DONE\]|response\.completed).*\n\n$/);
  });

  it.each([false, true])("keeps its bytes and headers while its usage is read (compressed: %s)", async (compressed) => {
    const events = [
      ": comment\r\n\r\n",
      'event: message_start\r\ndata: {"type":"message_start","message":{"usage":{"input_tokens":70,"output_tokens":1}}}\r\n\r\n',
      'data: {"type":"content_block_delta","delta":{"text":"日本語"}}\n\ndata: not json\n\n',
      'data: {"type":"message_delta","usage":{"input_tokens":null,"output_tokens":9}}\n\ndata: {"type":"message_stop"}\n\n',
    ].join("");
    const anthropicUrl = await upstream(async (_, response) => {
      const encoding = compressed && { "content-encoding": "gzip" };
      response.writeHead(200, { "content-type": "text/event-stream", "x-codex-turn-state": "t", ...encoding });
      for (const byte of compressed ? gzipSync(events) : Buffer.from(events))
        await new Promise((resolve) => response.write(Buffer.of(byte), resolve));
      response.end();
    });
    const { ask, get } = await stage({ anthropicUrl });
    const response = await ask(history(1));
    expect(await response.text()).toBe(events);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "x-codex-turn-state": "t",
      "x-tidemark-session": "s1",
    });
    expect((await jsonOf(get("/v1/sessions/s1"))).usage).toMatchObject({ input: 70, output: 9 });
  });

  it.each([401, 429, 500, 529])("with status %i comes back as it was, and is not retried", async (status) => {
    const reply = { status, body: "<h1>Too many tokens per minute</h1>", headers: { "retry-after": "7" } };
    const { mock, ask } = await stage({}, { script: () => reply });
    const response = await ask(history(10));
    expect([response.status, response.headers.get("retry-after"), await response.text()]).toEqual([
      status,
      "7",
      reply.body,
    ]);
    expect(mock.requests).toHaveLength(1);
  });

  it.each([undefined, 3])("is cancelled upstream when the client leaves (after %s events)", async (afterEvents) => {
    const { server, mock, lines } = await stage(
      {},
      { script: () => ({ text: "Hi", fault: "hang", ...(afterEvents && { afterEvents }) }) },
    );
    const leave = new AbortController();
    const body = JSON.stringify({ ...history(1), stream: true });
    const sent = fetch(`${server.anthropicUrl}/v1/messages`, { method: "POST", body, signal: leave.signal });
    await (afterEvents ? sent : vi.waitUntil(() => mock.requests[0]?.reply, 10_000));
    leave.abort();
    await sent.catch(() => {});
    await mock.requests[0]?.closed;
    await server.close();
    expect([mock.requests[0]?.disconnected, lines]).toEqual([true, []]);
  });

  it("that the upstream drops is cut for the client too, and still counted", async () => {
    const { ask, get, lines } = await stage({}, { script: () => ({ text: "Hi", fault: "drop", afterEvents: 3 }) });
    await expect((await ask({ ...history(1), stream: true })).text()).rejects.toThrow();
    await vi.waitFor(async () => expect(await jsonOf(get("/v1/sessions/s1"))).toMatchObject({ requests: 1 }), 10_000);
    await vi.waitFor(() => expect(lines.join()).toContain("failed"), 10_000);
  });

  it("is a 502 when the upstream does not answer", async () => {
    const { ask, get } = await stage({}, { script: () => ({ fault: "drop" }) });
    expect(await jsonOf(ask(history(1)))).toMatchObject({ status: 502, code: "upstream_failed" });
    expect(await (await get("/metrics")).text()).toContain(
      'tidemark_faults_total{tenant="local",code="upstream_failed"} 1',
    );
  });
});
