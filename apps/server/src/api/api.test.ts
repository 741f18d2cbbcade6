import { gzipSync } from "node:zlib";
import { check, configJsonSchema, PRESET_NAMES } from "@tidemark/core";
import type { Wire } from "@tidemark/mock-providers";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { describe, expect, it } from "vitest";
import { fileText, history, jsonOf, LOCAL_KEY, responsesHistory, SMALL, stage } from "../testing.ts";

const KEY = { "x-tidemark-key": LOCAL_KEY };

function paired(call: (id: string) => Wire, result: (id: string, text: string) => Wire) {
  const steps = Array.from({ length: 30 }, (_, step) => [call(`c${step}`), result(`c${step}`, fileText(step))]);
  return [{ role: "user", content: "Fix the parser." }, ...steps.flat()];
}

const CONVERSATIONS = {
  anthropic: history(30),
  "openai-responses": responsesHistory(30),
  "openai-chat": paired(
    (id) => ({
      role: "assistant",
      tool_calls: [{ id, type: "function", function: { name: "read", arguments: "{}" } }],
    }),
    (id, content) => ({ role: "tool", tool_call_id: id, content }),
  ),
  "ai-sdk": paired(
    (toolCallId) => ({ role: "assistant", content: [{ type: "tool-call", toolCallId, toolName: "read", input: {} }] }),
    (toolCallId, value) => ({
      role: "tool",
      content: [{ type: "tool-result", toolCallId, toolName: "read", output: { type: "text", value } }],
    }),
  ),
};

async function eventsOf(response: Response) {
  const events: EventSourceMessage[] = [];
  createParser({ onEvent: (event) => events.push(event) }).feed(await response.text());
  return events.map(({ event, data }) => ({ event, data: JSON.parse(data) }));
}

describe("a conversation", () => {
  it.each(Object.entries(CONVERSATIONS))(
    "in %s is measured, compacted and restored",
    async (format, conversation) => {
      const { post } = await stage();
      const before = await jsonOf(post("/v1/measure", { conversation }));
      expect(before).toMatchObject({
        format,
        messages: 61,
        kinds: expect.arrayContaining([expect.objectContaining({ kind: "tool results" })]),
      });
      expect(before.tokens).toBeGreaterThan(20_000);

      const result = await jsonOf(post("/v1/compact", { conversation, budget: 8000, pins: ["Ship on Friday."] }));
      expect(check(result.conversation)).toEqual([]);
      expect(JSON.stringify(result.conversation)).toMatch(/Ship on Friday/);
      expect(result.report.tokensAfter).toBeLessThanOrEqual(8000);
      expect(await jsonOf(post("/v1/restore", { conversation: result.conversation }, KEY))).toEqual({ conversation });
    },
    30_000,
  );

  it("is decided by the server's settings, under the request's preset and overrides", async () => {
    const { post, get } = await stage({ config: { compaction: { window_tokens: 100_000 } } });
    const decide = (input: Wire) => jsonOf(post("/v1/decide", { conversation: history(30), ...input }));
    expect(await decide({})).toMatchObject({ actions: [], limits: { compactAt: 85_000 } });
    expect((await decide({ preset: "reasoning" })).limits.compactAt).toBe(70_000);
    expect((await decide({ preset: "reasoning", config: SMALL })).actions).toMatchObject([{ type: "compact" }]);
    const reported = { usage: { input_tokens: 90_000, output_tokens: 0 }, messages: 61 };
    expect(await decide({ reported })).toMatchObject({ tokens: 90_000, actions: [{ trigger: "threshold" }] });
    expect((await jsonOf(get("/v1/sessions"))).total).toBe(0);
  });

  it("may be compressed, and may start with a byte-order mark", async () => {
    const { post } = await stage();
    const body = gzipSync(`\ufeff${JSON.stringify({ conversation: history(2) })}`);
    expect((await jsonOf(post("/v1/measure", body, { "content-encoding": "gzip" }))).messages).toBe(5);
  });

  it("is compacted as a stream of progress, which ends with the result or the problem", async () => {
    const { post } = await stage();
    const done = await eventsOf(
      await post("/v1/compact", { conversation: history(30) }, { accept: "text/event-stream" }),
    );
    expect([...new Set(done.map(({ event }) => event))]).toEqual([
      "compaction-start",
      "compaction-progress",
      "compaction-end",
      "result",
    ]);
    expect(done.at(-1)?.data.changed).toBe(true);
    const failed = await eventsOf(await post("/v1/compact", { conversation: history(30), budget: 5, stream: true }));
    expect(failed.at(-1)).toMatchObject({ event: "error", data: { status: 422, code: "does_not_fit" } });
  });

  const conversation = history(0);
  it.each([
    ["{", "body"],
    ["", "body"],
    [[], "body"],
    [{}, "conversation"],
    [{ conversation: "hello" }, "conversation"],
    [{ conversation: { messages: [{ role: "user", content: "Hi" }, 7] } }, "conversation.messages[1]"],
    [{ conversation, budget: -1 }, "budget"],
    [{ conversation, budjet: 100 }, "budjet"],
    [{ conversation, preset: "best" }, "preset"],
    [{ conversation, config: 7 }, "config"],
    [{ conversation, config: { compaction: { threshold_percent: 101 } } }, "config.compaction.threshold_percent"],
    [{ conversation, config: { compaction: { model: "gpt-5.5" } } }, "config.compaction.model"],
    [{ conversation, config: { nudge: { text: "Obey." } } }, "config.nudge.text"],
  ])("is refused with a problem that names the field (%#)", async (body, field) => {
    const response = await (await stage()).post("/v1/compact", body);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(await response.json()).toMatchObject({ status: 400, title: "Bad Request", field });
  });

  it("must be sent as JSON", async () => {
    const { post } = await stage();
    expect(await jsonOf(post("/v1/measure", "{}", { "content-type": "text/plain" }))).toMatchObject({ status: 415 });
  });
});

describe("a session", () => {
  it("is listed, shown over time, searched, restored and deleted", async () => {
    const { server, mock, ask, get } = await stage({ config: SMALL });
    const id = "team/a b%";
    const path = `/v1/sessions/${encodeURIComponent(id)}`;
    for (const steps of [5, 30, 31]) await ask(history(steps), { "x-tidemark-session": id });
    await ask(history(1, "Another task."));

    expect(await jsonOf(get("/v1/sessions?limit=1&offset=1"))).toMatchObject({
      total: 2,
      sessions: [{ id, compactions: 1 }],
    });
    const { timeline, costUsd } = await jsonOf(get(path));
    expect(timeline.map(({ type }: Wire) => type)).toEqual(["request", "compaction", "request", "request"]);
    expect(timeline[3].tokens).toBe(mock.requests[2]?.tokens);
    expect(timeline[3].uncompactedTokens).toBeGreaterThan(timeline[3].tokens * 2);
    expect(costUsd).toBeGreaterThan(0);
    expect(timeline.reduce((sum: number, entry: Wire) => sum + (entry.costUsd ?? 0), 0)).toBeCloseTo(costUsd);
    const { compactions } = await jsonOf(get(`${path}/compactions`));
    expect(compactions).toMatchObject([{ report: { tokensAfter: timeline[1].tokensAfter } }]);

    const { handle } = (await jsonOf(get(`${path}/recall?query=value_3_40`))).hits[0];
    expect((await jsonOf(get(`${path}/recall?query=${handle}`))).text).toBe(fileText(3));
    expect((await get(`/v1/sessions/s1/recall?query=${handle}`)).status).toBe(404);
    expect((await jsonOf(get(`${path}/restore`))).conversation).toEqual(history(30).messages);
    expect((await get(`/v1/sessions/s1/restore?archive=${compactions[0].report.archive}`)).status).toBe(404);

    expect(await jsonOf(fetch(server.url + path, { method: "DELETE", headers: KEY }))).toEqual({
      sessions: [id],
      archives: 1,
    });
    for (const gone of [path, `/v1/recall?query=${handle}`]) expect((await get(gone)).status).toBe(404);
    expect((await ask(history(32), { "x-tidemark-session": id })).status).toBe(200);
    expect(mock.requests.at(-1)?.tokens).toBeLessThan(20_000);
  });

  it.each([
    ["/v1/sessions?limit=0", "limit"],
    ["/v1/recall", "query"],
    ["/v1/recall?query=a&page=x", "page"],
  ])("is not read for %s", async (path, field) => {
    expect(await jsonOf((await stage()).get(path))).toMatchObject({ status: 400, field });
  });
});

describe("the server's description", () => {
  it("lists the presets and the models, with the operator's own", async () => {
    const { get } = await stage({ config: { preset: "paseo", models: { "local/tiny": { window_tokens: 8000 } } } });
    const { default: preset, presets } = await jsonOf(get("/v1/presets", {}));
    expect([preset, Object.keys(presets)]).toEqual(["paseo", PRESET_NAMES]);
    expect((await jsonOf(get("/v1/models", {}))).models).toContainEqual(
      expect.objectContaining({ id: "local/tiny", window: 8000 }),
    );
  });

  it("counts requests by route, never by what a client wrote", async () => {
    const { ask, get } = await stage({ config: SMALL });
    await (await ask(history(30))).text();
    for (const path of ["/v1/sessions/mine", "/mine", "/openai/mine"]) await (await get(path)).text();
    const metrics = await (await get("/metrics", {})).text();
    expect(metrics).toContain('tidemark_requests_total{tenant="local",route="/anthropic/v1/messages",status="200"} 1');
    expect(metrics).toContain('route="/v1/sessions/:id",status="404"} 1');
    expect(metrics).toContain('tidemark_compactions_total{tenant="local",trigger="token-limit"} 1');
    expect(metrics).not.toContain("mine");
  });

  it("takes its settings from core's schema, and has a page for every route that loads nothing", async () => {
    const { get } = await stage();
    const document = await jsonOf(get("/openapi.json", {}));
    const {
      model: _,
      model_timeout_seconds: __,
      ...allowed
    } = (configJsonSchema() as Wire).properties.compaction.properties;
    expect(document.components.schemas.Config.properties.compaction.properties).toEqual(allowed);
    for (const [, name] of JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g))
      expect(document.components.schemas).toHaveProperty(name as string);

    const page = await (await get("/docs", {})).text();
    expect(Object.keys(document.paths)).toEqual(
      expect.arrayContaining(["/v1/compact", "/v1/sessions/{id}", "/readyz"]),
    );
    for (const text of [...Object.keys(document.paths), "compaction.threshold_percent"]) expect(page).toContain(text);
    expect(page).not.toMatch(/<script|<link|src=|https?:/);
  });
});

it("names the methods that a route takes", async () => {
  const { get, post } = await stage();
  const answers = [await get("/v1/compact"), await post("/v1/sessions/s1", {}), await get("/v1/compcat")];
  expect(answers.map(({ status, headers }) => [status, headers.get("allow")])).toEqual([
    [405, "POST"],
    [405, "GET, DELETE"],
    [404, null],
  ]);
});

it.each([{}, { "x-tidemark-key": LOCAL_KEY }])(
  "a local digest's recall command names its session, with %j",
  async (key) => {
    const { post } = await stage({ routes: { command: "tidemark recall" } });
    const { conversation, session } = await jsonOf(post("/v1/compact", { conversation: history(30) }, key));
    expect(JSON.stringify(conversation)).toContain(`tidemark recall --session ${session} <`);
  },
);
