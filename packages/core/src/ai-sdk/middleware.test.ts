import * as anthropic6 from "@ai-sdk/anthropic";
import * as openai6 from "@ai-sdk/openai";
import { startMockProvider } from "@tidemark/mock-providers";
import * as ai6 from "ai";
import * as ai7 from "ai-7";
import * as anthropic7 from "anthropic-7";
import * as openai7 from "openai-7";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { createMemoryStore, listSessions, summarizerFrom } from "../index.ts";
import { filler } from "../session/fixtures/archived.ts";
import { tidemark } from "./index.ts";

const TASK = "Audit every shard, and add no dependencies.\n  Report the checksum of shard 5.";
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const small = { compaction: { window_tokens: 20_000 } };

describe.each([
  ["ai 6", ai6, { ...anthropic6, ...openai6 }],
  ["ai 7", ai7, { ...anthropic7, ...openai7 }],
])("%s", (_, ai, { createAnthropic, createOpenAI }) => {
  const models = {
    anthropic: (settings) => createAnthropic(settings)("claude-sonnet-4-5"),
    chat: (settings) => createOpenAI(settings).chat("gpt-5"),
    responses: (settings) => createOpenAI(settings).responses("gpt-5"),
  };

  async function setUp({ provider = "anthropic", options, ...mockOptions }) {
    const mock = await startMockProvider(mockOptions);
    onTestFinished(() => mock.close());
    const events = [];
    const wrap = (more) => {
      const made = tidemark({ ...options, ...more, onEvent: (event) => events.push(event) });
      const inner = models[provider]({ baseURL: mock.v1, apiKey: "dummy" });
      return { ...made, model: ai.wrapLanguageModel({ model: inner, middleware: made.middleware }) };
    };
    const rewrites = () => events.filter(({ report }) => report).length;
    return { mock, events, rewrites, wrap, ...wrap() };
  }

  async function run(mode, call) {
    const providerOptions = { openai: { store: false }, ...call.providerOptions };
    const settings = { stopWhen: ai.stepCountIs(400), maxOutputTokens: 1000, maxRetries: 0, ...call, providerOptions };
    if (mode === "generate") return (await ai.generateText(settings)).text;
    const result = ai.streamText({ ...settings, onError() {} });
    for await (const part of result.fullStream) if (part.type === "error") throw part.error;
    return result.text;
  }

  const shardTool = (checksum, chars) =>
    ai.tool({
      inputSchema: z.object({ shard: z.number() }),
      execute: async ({ shard }) =>
        [filler(shard, chars), shard === 5 ? `checksum=${checksum}` : "", filler(-shard, chars)].join("\n"),
    });

  /** A model that reads `count` shards, then searches, fetches the best hit and answers with what it read there. */
  function auditor(count, name = "recall") {
    return ({ toolResults: [last] }) => {
      const call = (tool, input, id) => ({ thinking: "Next.", toolCalls: [{ name: tool, input, id }] });
      if (last?.name !== name) {
        const shard = Number(/row (\d+)-0/.exec(last?.text ?? "")?.[1] ?? 0) + 1;
        return shard <= count ? call("read", { shard }, `read_${shard}`) : call(name, { query: "checksum=" }, "search");
      }
      if (last.id === "fetch") return /checksum=(\w+)/.exec(last.text)[1];
      const handle = /^(\w{10}:[\d.]+) tool result/m.exec(last.text)?.[1];
      return handle ? call(name, { query: handle }, "fetch") : last.text;
    };
  }

  const longChat = (label = "a") =>
    Array.from({ length: 41 }, (_, at) =>
      at % 2
        ? { role: "assistant", content: filler(label + at, 6000) }
        : { role: "user", content: `Question ${label}${at}.` },
    );

  test.each([
    ["anthropic", "generate"],
    ["responses", "stream"],
  ])("300 steps fit a window of 100,000 tokens (%s, %s)", async (provider, mode) => {
    const options = { config: { compaction: { window_tokens: 100_000 } } };
    const { mock, model, recall, events, rewrites } = await setUp({
      provider,
      options,
      window: 100_000,
      script: auditor(300),
    });
    const tools = { read: shardTool("9f3ac71e", 1290), recall };
    expect(await run(mode, { model, tools, system: "You audit shards.", prompt: TASK })).toBe("9f3ac71e");

    expect(mock.rejections).toEqual([]);
    expect(events.filter(({ type }) => type === "fault")).toEqual([]);
    expect(mock.requests).toHaveLength(303);
    expect(rewrites()).toBeGreaterThan(1);
    expect(mock.requests.filter(({ prefix }) => prefix === "changed")).toHaveLength(rewrites());
    expect(mock.requests[300].text).not.toContain("9f3ac71e");
    expect(mock.requests.at(-1).text).toContain(TASK);
    expect(mock.requests.at(-1).text).toContain("You audit shards.");
    expect(mock.requests.at(-1).raw.toString()).not.toContain("_tidemark");
  });

  test.each(["generate", "stream"])(
    "a compaction model's summary joins the digest, and its failure is a note (%s)",
    async (mode) => {
      const text =
        "Goal: audit the shards.\nState: the first shards have been read.\nNext steps: read the remaining shards.";
      const writer = await startMockProvider({ script: ({ index }) => (index === 0 ? text : { status: 401 }) });
      onTestFinished(() => writer.close());
      const summarizer = summarizerFrom(models.anthropic({ baseURL: writer.v1, apiKey: "dummy" }));
      const { mock, model, recall, events } = await setUp({
        options: { config: small, summarizer },
        script: auditor(40),
      });
      expect(await run(mode, { model, tools: { read: shardTool("9f3ac71e", 1500), recall }, prompt: TASK })).toBe(
        "9f3ac71e",
      );

      const [first, second] = events.flatMap(({ report }) => report ?? []);
      expect([first.summary.text, second.notes.join()]).toEqual([text, expect.stringContaining("no summary")]);
      expect(mock.requests.find(({ prefix }) => prefix === "changed").text).toContain("read the remaining shards");
      expect([...mock.rejections, ...writer.rejections]).toEqual([]);
    },
  );

  test.each(["generate", "stream"])("conversations that open alike recall only their own (%s)", async (mode) => {
    const { mock, model, recall } = await setUp({ options: { config: small }, script: auditor(25, "remember") });
    const audit = (checksum) =>
      run(mode, { model, tools: { read: shardTool(checksum, 1500), remember: recall }, prompt: TASK });
    expect(await Promise.all([audit("aaaa1111"), audit("bbbb2222")])).toEqual(["aaaa1111", "bbbb2222"]);
    expect(mock.requests.filter(({ text }) => text.includes("aaaa1111") && text.includes("bbbb2222"))).toEqual([]);
    expect(mock.requests.at(-1).text).toContain("the remember tool");
  });

  test("a model cannot name another conversation's archive", async () => {
    const { mock, model, recall, events } = await setUp({ options: { config: small } });
    await run("generate", { model, messages: longChat(), providerOptions: { tidemark: { sessionId: "first" } } });
    const { archive } = events.find(({ report }) => report).report;
    const input = { query: `${archive}:0`, _tidemark: { session: "first", archives: [archive] } };
    mock.options.script = ({ toolResults: [last] }) => last?.text ?? { toolCalls: [{ name: "recall", input }] };
    expect(await run("generate", { model, tools: { recall }, prompt: "Hello." })).toMatch(/has no archive/);
  });

  test("a recalled image reaches the model as an image, and a digest names no tool that the call lacks", async () => {
    const { mock, model, recall, events } = await setUp({ options: { config: small } });
    const [first, ...rest] = longChat();
    const picture = { type: "file", mediaType: "image/png", data: Buffer.from(PNG, "base64") };
    const messages = [{ ...first, content: [{ type: "text", text: first.content }, picture] }, ...rest];
    await run("generate", { model, messages });
    expect(mock.requests[0].text).not.toContain("recall tool");
    const query = `${events.find(({ report }) => report).report.archive}:0.1`;
    mock.options.script = ({ toolResults }) =>
      toolResults.length ? "Seen." : { toolCalls: [{ name: "recall", input: { query } }] };
    await run("generate", { model, messages, tools: { recall } });
    expect(mock.requests.at(-1).body.messages.at(-1).content[0].content[1]).toMatchObject({
      type: "image",
      source: { data: PNG },
    });
  });

  test.each([
    ["anthropic", "generate"],
    ["anthropic", "stream"],
    ["responses", "stream"],
    ["chat", "stream"],
  ])("an overflow is retried smaller, and the usage recorded (%s, %s)", async (provider, mode) => {
    const { mock, model, session } = await setUp({ provider, options: { id: "s" }, window: 25_000 });
    expect(await run(mode, { model, messages: longChat() })).toBe("OK");
    expect(mock.requests.map(({ rejected }) => Boolean(rejected))).toEqual([true, false]);
    expect(await session("s").summary()).toMatchObject({ requests: 1, contextTokens: mock.requests[1].tokens });
  });

  test.each(["generate", "stream"])("a second overflow, and any other error, reach the caller (%s)", async (mode) => {
    const { mock, model } = await setUp({ provider: "responses", window: 50 });
    await expect(run(mode, { model, messages: longChat() })).rejects.toBeDefined();
    expect(mock.requests).toHaveLength(2);
    Object.assign(mock.options, { window: undefined, script: () => ({ status: 500, message: "Broken." }) });
    await expect(run(mode, { model, prompt: "Hello." })).rejects.toThrow("Broken.");
    expect(mock.requests).toHaveLength(3);
  });

  test("a stream's parts arrive as they are sent, and aborting closes the connection", async () => {
    const { mock, model } = await setUp({
      script: () => ({ text: "One two three four", fault: "hang", afterEvents: 4 }),
    });
    const abort = new AbortController();
    const { fullStream } = ai.streamText({ model, prompt: "Hello.", abortSignal: abort.signal });
    for await (const { type } of fullStream) if (type === "text-delta") abort.abort();
    await mock.requests[0].closed;
    expect(mock.requests[0].disconnected).toBe(true);
  });

  test("with a store, a new process sends the same prefix", async () => {
    const store = createMemoryStore();
    const { mock, model, wrap, rewrites } = await setUp({ options: { config: small, store } });
    await run("generate", { model, messages: longChat() });
    await run("generate", { model: wrap().model, messages: longChat() });
    expect(mock.requests[1].body).toEqual(mock.requests[0].body);
    expect(rewrites()).toBe(1);
    expect(await listSessions(store)).toMatchObject([{ requests: 2 }]);
  });

  test("idle conversations are let go, but not for short calls", async () => {
    const { model, rewrites } = await setUp({ options: { config: small, maxConversations: 2 } });
    const ask = (label) => run("generate", { model, messages: longChat(label) });
    await ask("a");
    for (const prompt of ["One.", "Two.", "Three."]) await run("generate", { model, prompt });
    await ask("a");
    expect(rewrites()).toBe(1);
    for (const label of ["b", "c", "a"]) await ask(label);
    expect(rewrites()).toBe(4);
  });
});

test("a bad option is refused at once", () => {
  expect(() => tidemark({ config: { compaction: { threshold_percent: 0 } } })).toThrow(/threshold_percent/);
  expect(() => tidemark({ maxConversations: 0 })).toThrow(/maxConversations/);
});
