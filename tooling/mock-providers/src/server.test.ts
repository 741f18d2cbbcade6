import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type MockProvider, startMockProvider } from "./index.ts";

const MINUTE = 60_000;
let mock: MockProvider;
let now = 0;
beforeEach(async () => {
  mock = await startMockProvider({ charsPerToken: 1, now: () => now });
});
afterEach(() => mock.close());

const post = (path, body, init) => fetch(mock.v1 + path, { method: "POST", body: JSON.stringify(body), ...init });
const message = (content, rest, init) =>
  post("/messages", { model: "claude-opus-5-6", max_tokens: 9, messages: [{ role: "user", content }], ...rest }, init);
const streamed = (init) => message("Go", { stream: true }, init);

describe("the prompt cache", () => {
  const blocks = (count) => Array.from({ length: count }, () => ({ type: "text", text: "x".repeat(1000) }));
  async function usageOf(count, ttl = "5m") {
    await message(blocks(count), ttl ? { cache_control: { type: "ephemeral", ttl } } : {});
    return mock.requests.at(-1).usage;
  }

  test("writes only at markers, and only from 1,024 tokens", async () => {
    expect(await usageOf(1)).toMatchObject({ input: 1000, cacheWrite: 0 });
    expect(await usageOf(3, null)).toMatchObject({ input: 3000, cacheWrite: 0 });
    expect(await usageOf(3)).toMatchObject({ input: 0, cacheRead: 0, cacheWrite: 3000 });
    expect(await usageOf(2)).toMatchObject({ cacheRead: 0, cacheWrite: 2000 });
  });

  test("looks back 20 positions", async () => {
    await usageOf(2);
    expect(await usageOf(22)).toMatchObject({ cacheRead: 2000, cacheWrite: 20_000 });
    expect(await usageOf(43)).toMatchObject({ cacheRead: 0 });
  });

  test.each([
    ["5m", 5],
    ["1h", 60],
  ])("keeps an entry for %s after its last use", async (ttl, minutes) => {
    const reads = [];
    for (const wait of [0, minutes - 1, minutes - 1, minutes + 1]) {
      now += wait * MINUTE;
      reads.push((await usageOf(2, ttl)).cacheRead);
    }
    expect(reads).toEqual([0, 2000, 2000, 0]);
  });

  test.each([
    ["gpt-5.5", { cached_tokens: 2000, cache_write_tokens: 0 }],
    ["gpt-6.2-sol", { cached_tokens: 0, cache_write_tokens: 2001 }],
  ])("of %s after the last message is replaced", async (model, details) => {
    const send = (last) =>
      post("/responses", { model, input: ["x".repeat(2000), last].map((content) => ({ role: "user", content })) });
    await send("a");
    expect((await (await send("b")).json()).usage.input_tokens_details).toEqual(details);
  });
});

test("follows the prefix of each conversation apart", async () => {
  for (const [session, texts] of [
    ["a", "1"],
    ["b", "2"],
    ["a", "12"],
    ["b", "32"],
  ]) {
    const content = [...texts].map((text) => ({ type: "text", text }));
    await message(content, {}, { headers: { "x-claude-code-session-id": session } });
  }
  expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "first", "extended", "changed"]);
});

test("counts an image by its tokens and the body by its bytes", async () => {
  const image = [{ type: "image", source: { type: "base64", data: "A".repeat(100_000) } }];
  await message(image);
  expect(mock.requests[0].tokens).toBe(1600);
  mock.options.maxBytes = 100_000;
  const response = await message(image);
  expect([response.status, response.headers.get("content-type")]).toEqual([413, "text/html"]);
});

test("reports a Responses overflow inside a 200 stream, or as a 400", async () => {
  mock.options.window = 3;
  const send = (input) => post("/responses", { model: "gpt-5.5", input, stream: true });
  expect(await (await send("abc")).text()).toContain("response.completed");
  expect(await (await send("abcd")).text()).toMatch(/response.created.*response.failed.*context_length_exceeded/s);
  mock.options.overflowInStream = false;
  expect((await (await send("abcd")).json()).error.code).toBe("context_length_exceeded");
});

test("reports scripted usage, demands its key, and keeps only rejections when not recording", async () => {
  Object.assign(mock.options, { record: false, apiKey: "dummy", script: () => ({ usage: { input: 90_000 } }) });
  expect((await message("Go")).status).toBe(401);
  const response = await message("Go", {}, { headers: { "x-api-key": "dummy" } });
  expect((await response.json()).usage.input_tokens).toBe(90_000);
  expect([mock.requests, mock.rejections]).toEqual([[], ["api_key: Invalid API key."]]);
});

test("drops a connection before the headers or in mid-stream", async () => {
  mock.options.script = ({ index }) => ({ text: "Hello", fault: "drop", afterEvents: index > 0 ? 4 : undefined });
  await expect(streamed()).rejects.toThrow("fetch failed");
  await expect((await streamed()).text()).rejects.toThrow("terminated");
  await expect((await message("Go")).text()).rejects.toThrow("terminated");
  expect(mock.requests.map(({ disconnected }) => disconnected)).toEqual([false, false, false]);
});

test("hangs until the client leaves, and notices", async () => {
  mock.options.script = () => ({ fault: "hang" });
  const abort = new AbortController();
  const pending = streamed({ signal: abort.signal });
  await vi.waitUntil(() => mock.requests[0]?.reply, 30_000);
  abort.abort();
  await expect(pending).rejects.toThrow("aborted");
  await mock.requests[0].closed;
  expect(mock.requests[0].disconnected).toBe(true);
});

test("holds each event until its pace allows it", async () => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  mock.options.script = () => ({ text: "Hello", pace: (index) => index > 0 && released });
  const reader = (await streamed()).body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value.match(/^event: .*/gm)).toEqual(["event: message_start"]);
  release();
  expect((await reader.read()).value).toContain("event: ping");
});

test("does not swallow a failed assertion in a script", async () => {
  const failing = await startMockProvider({ script: () => Promise.reject(new Error("wrong request")) });
  await fetch(`${failing.v1}/responses`, { method: "POST", body: JSON.stringify({ model: "m", input: "Go" }) });
  await expect(failing.close()).rejects.toThrow("wrong request");
});
