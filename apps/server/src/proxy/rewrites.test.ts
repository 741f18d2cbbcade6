import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryStore, RECALL_TOOL, type Store, TidemarkError } from "@tidemark/core";
import type { Wire } from "@tidemark/mock-providers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fileText, history, jsonOf, MODEL, responsesHistory, SMALL, stage, TOOLS } from "../testing.ts";

const SUMMARISE = { type: "text", text: "CRITICAL: answer with text only, inside <summary> tags." };

function withInstruction(body: Wire) {
  const request = structuredClone(body);
  request.messages.at(-1).content.push(SUMMARISE);
  return request;
}

/** A store whose named operations fail, as a full disk or a lost database makes them. */
function unreliableStore() {
  const inner = createMemoryStore();
  const failing = new Set<string>();
  const operations = Object.entries(inner).map(([name, run]) => [
    name,
    async (...args: unknown[]) => {
      if (failing.has(name) || failing.has("all"))
        throw new TidemarkError("store_failed", "Cannot reach /srv/archive.");
      return run(...args);
    },
  ]);
  return { store: Object.fromEntries(operations) as Store, failing };
}

describe("a base URL", () => {
  it.each([
    ["/anthropic/messages", history, "/v1/messages"],
    ["/anthropic/v1/v1/messages", history, "/v1/messages"],
    ["/openai/responses", responsesHistory, "/v1/responses"],
  ])("that leads to %s is compacted like the usual one", async (path, build, upstreamPath) => {
    const { mock, post } = await stage({ config: SMALL });
    expect((await post(path, build(30))).status).toBe(200);
    expect(mock.requests).toMatchObject([{ path: upstreamPath, text: expect.stringContaining("tidemark-digest") }]);
  });

  it.each([
    ["/v1/messages", "/anthropic"],
    ["/chat/completions", "/openai/v1"],
    ["/v1/responses", "/openai/v1"],
  ])("that leads to %s is refused in words that an SDK shows", async (path, base) => {
    const { mock, post } = await stage();
    expect((await jsonOf(post(path, history(1)))).error.message).toContain(`must end in ${base}.`);
    expect(mock.requests).toEqual([]);
  });
});

describe("a rewrite", () => {
  it("is replayed after a restart, and its handle gives the exact original an hour later", async () => {
    const { mock, ask, get, restart } = await stage({ config: SMALL });
    await ask(history(30));
    await restart();
    await ask(history(31));
    expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "extended"]);
    expect(mock.requests[1]?.tokens).toBeLessThan(20_000);

    const { hits } = await jsonOf(get("/v1/sessions/s1/recall?query=value_3_40"));
    await restart();
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
    onTestFinished(() => clock.mockRestore());
    expect((await jsonOf(get(`/v1/recall?query=${hits[0].handle}`))).text).toBe(fileText(3));
    await ask(history(32));
    expect((await jsonOf(get("/v1/sessions/s1"))).updatedAt).toBe(Date.now());
  });

  it("serves a fork and a sub-agent, and not a rewind to before it", async () => {
    const { mock, ask, get } = await stage({ config: SMALL });
    await ask(history(30));
    await ask(history(31), { "x-claude-code-session-id": "fork" });
    await ask(history(31), { "x-claude-code-agent-id": "a1" });
    await ask(history(2, "Review the tests."), { "x-claude-code-agent-id": "a2" });
    await ask(history(3));
    const [first, fork, inherited, fresh, rewound] = mock.requests.map(({ body }) => body);
    for (const body of [fork, inherited]) expect(body?.messages.slice(0, -2)).toEqual(first?.messages);
    expect([fresh, rewound]).toEqual([history(2, "Review the tests."), history(3)]);
    const { sessions } = await jsonOf(get("/v1/sessions"));
    expect(sessions.map(({ id }: Wire) => id).sort()).toEqual(["fork", "s1", "s1:a1", "s1:a2"]);
  });

  it("is what a token count sees, and a count makes none", async () => {
    const { mock, ask, post, get } = await stage({ config: SMALL });
    const count = async () =>
      (await jsonOf(post("/anthropic/v1/messages/count_tokens?beta=true", history(30)))).input_tokens;
    expect(await count()).toBeGreaterThan(40_000);
    await ask(history(30));
    expect(await count()).toBe(mock.requests[1]?.tokens);
    expect((await jsonOf(get("/v1/sessions/s1"))).requests).toBe(1);
  });

  it("leaves a history that the provider holds alone", async () => {
    const { mock, post } = await stage({ config: SMALL });
    const body = { ...responsesHistory(30), previous_response_id: "resp_1" };
    await post("/openai/v1/responses", body);
    expect(mock.requests[0]?.body).toEqual(body);
  });

  it("waits longer where a header opts into the long window", async () => {
    const { ask, get } = await stage();
    await ask({ ...history(1), model: "claude-sonnet-4-6" }, { "anthropic-beta": "x,context-1m-2025-08-07" });
    expect((await jsonOf(get("/v1/sessions/s1"))).window).toBe(1_000_000);
  });

  it.each([
    [{ name: "mcp__tidemark__recall" }, true],
    [{ name: "remember", description: RECALL_TOOL.description }, true],
    [{ name: "mcp__notes__recall" }, false],
  ])("names the request's tool %j only if it is Tidemark's recall", async (tool, named) => {
    const { mock, ask } = await stage({ config: SMALL });
    await ask({ ...history(30), tools: [...TOOLS, { ...TOOLS[0], ...tool }] });
    expect(mock.requests[0]?.text.includes(tool.name)).toBe(named);
  });

  it("is not changed by a nudge or a cost alert, which are only logged and counted", async () => {
    const config = { nudge: { percent: 1 }, cost_alert_usd: 1 };
    const { mock, ask, get, lines } = await stage({ config }, { script: () => ({ usage: { output: 100_000 } }) });
    await ask(history(10));
    expect(mock.requests[0]?.body).toEqual(history(10));
    expect(lines).toEqual([expect.stringContaining("nudge"), expect.stringContaining("alert")]);
    expect(await (await get("/metrics")).text()).toContain(
      'tidemark_notices_total{tenant="local",type="cost-alert"} 1',
    );
  });

  it("leaves no credential in the store, and no conversation in the log or the metrics", async () => {
    const { ask, get, lines, options } = await stage({ config: SMALL });
    await ask(history(30), { "x-api-key": "sk-secret", authorization: "Bearer sk-secret" });
    const files = readdirSync(options.env?.TIDEMARK_HOME ?? "", { recursive: true, withFileTypes: true });
    const stored = files.filter((file) => file.isFile()).map((file) => readFileSync(join(file.parentPath, file.name)));
    expect(stored.join()).toContain("Fix the parser");
    expect(stored.join()).not.toContain("sk-secret");
    expect(lines).toEqual([expect.stringContaining("compacted")]);
    expect(lines.join() + (await (await get("/metrics")).text())).not.toMatch(/sk-secret|parser|value_/);
  });
});

describe("a host's own request", () => {
  it("for a title goes untouched, and is not the session's context", async () => {
    const { mock, ask, post, get } = await stage({ config: SMALL });
    const title = { model: MODEL, max_tokens: 100, messages: [{ role: "user", content: "Name this chat." }] };
    await ask(history(30));
    await ask({ ...title, output_config: { format: { type: "json_schema" } } });
    await post("/anthropic/v1/messages", title, { "x-opencode-session-id": "s1" });
    await ask(history(25, "Another task."), { "x-claude-code-request-class": "auxiliary" });
    expect(mock.requests.slice(1).map(({ body }) => body)).toMatchObject([title, title, history(25, "Another task.")]);
    expect(await jsonOf(get("/v1/sessions/s1"))).toMatchObject({
      requests: 1,
      contextTokens: mock.requests[0]?.tokens,
    });
  });

  it.each([{}, { "x-claude-code-request-class": "compaction" }])(
    "for a summary gets the checkpoint and no new one (%j)",
    async (hint) => {
      const { mock, ask, get } = await stage({ config: SMALL });
      await ask(history(30));
      await ask(withInstruction(history(50)), hint);
      expect(mock.requests[1]).toMatchObject({ prefix: "extended", lastUserText: SUMMARISE.text });
      expect(await jsonOf(get("/v1/sessions/s1"))).toMatchObject({ compactions: 1, requests: 2 });
    },
  );

  it("for a summary is made to fit when it matches no checkpoint, and the conversation is none the worse", async () => {
    const { mock, ask } = await stage({ config: { compaction: { window_tokens: 30_000 } } }, { window: 30_000 });
    await ask(history(30));
    await ask(withInstruction(history(30)));
    await ask(history(31));
    expect(mock.rejections).toEqual([]);
    expect(mock.requests[1]?.lastUserText).toBe(SUMMARISE.text);
    expect(mock.requests[2]?.body.messages.slice(0, -2)).toEqual(mock.requests[0]?.body.messages);
  });

  it("for a summary of a flattened history is untouched if it fits, and otherwise keeps its ends", async () => {
    const config = { compaction: { threshold_tokens: 5000, window_tokens: 30_000 } };
    const { mock, post } = await stage({ config }, { window: 30_000 });
    const flat = (steps: number) => {
      const content = `The task.\n${Array.from({ length: steps }, (_, step) => fileText(step)).join("\n")}\nSummarise it.`;
      return { model: MODEL, max_tokens: 100, messages: [{ role: "user", content }] };
    };
    for (const steps of [8, 60])
      await post("/anthropic/v1/messages", flat(steps), { "x-opencode-session-id": "ses_1" });
    expect(mock.rejections).toEqual([]);
    expect(mock.requests[0]?.body).toEqual(flat(8));
    expect(mock.requests[1]?.text).toMatch(/The task\..*Summarise it\./s);
  });

  it("for Codex's compaction keeps its trigger last, under the thread's session", async () => {
    const { mock, post, get } = await stage({ config: SMALL });
    const headers = { "thread-id": "t1", "session-id": "root" };
    await post("/openai/v1/responses", responsesHistory(30), headers);
    const body = responsesHistory(60);
    body.input.push({ type: "compaction_trigger" });
    await post("/openai/v1/responses", body, headers);
    expect(mock.requests[1]?.prefix).toBe("extended");
    expect(mock.requests[1]?.body.input.at(-1)).toEqual({ type: "compaction_trigger" });
    expect((await jsonOf(get("/v1/sessions/t1"))).compactions).toBe(1);
  });
});

describe("an overflow", () => {
  it.each([
    ["/anthropic/v1/messages", history(30)],
    ["/anthropic/v1/messages", { ...history(30), stream: true }],
    ["/openai/v1/responses", responsesHistory(40)],
    ["/openai/v1/responses", { ...responsesHistory(40), stream: true }],
  ])("at %s leads to one compaction and one retry, which the client never sees", async (path, body) => {
    const { mock, post, get } = await stage({}, { window: 35_000, script: () => "Fits now." });
    const text = await (await post(path, body)).text();
    expect(text).toContain("now.");
    expect(text).not.toMatch(/too long|context_length_exceeded/);
    expect(mock.requests.map(({ rejected }) => Boolean(rejected))).toEqual([true, false]);
    expect(await (await get("/metrics")).text()).toContain('tidemark_overflow_retries_total{tenant="local"} 1');
  });

  it("is passed on the second time", async () => {
    const message = "prompt is too long: 50000 tokens > 40000 maximum";
    const { mock, ask } = await stage({}, { script: () => ({ status: 400, message }) });
    expect(await jsonOf(ask(history(30)))).toMatchObject({ error: { message } });
    expect(mock.requests).toHaveLength(2);
  });

  it("is then reworded for Codex, if a local server worded it", async () => {
    const body = { error: { type: "exceed_context_size_error", n_ctx: 30_000, n_prompt_tokens: 45_000 } };
    const { post } = await stage({}, { script: () => ({ status: 400, body }) });
    expect((await jsonOf(post("/openai/v1/responses", responsesHistory(40)))).error.code).toBe(
      "context_length_exceeded",
    );
  });

  it("is passed on at once with auto off", async () => {
    const { mock, ask } = await stage({ config: { compaction: { auto: false } } }, { window: 35_000 });
    expect((await jsonOf(ask(history(30)))).error.message).toContain("prompt is too long");
    expect(mock.requests).toHaveLength(1);
  });

  it("of bytes, as an HTML 413, takes old images out and tries once more", async () => {
    const { mock, ask } = await stage({}, { maxBytes: 1_500_000 });
    const body = history(10);
    const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "A".repeat(200_000) } };
    for (const { content } of body.messages) if (content[0].type === "tool_result") content[0].content = [image];
    expect((await ask(body)).status).toBe(200);
    expect(mock.requests.map(({ raw }) => raw.length > 1_500_000)).toEqual([true, false]);
  });
});

describe("while the store fails", () => {
  it("a conversation goes on under its last checkpoint, and the fault is logged and counted", async () => {
    const { store, failing } = unreliableStore();
    const { mock, ask, get, lines } = await stage({ config: SMALL, store });
    await ask(history(30));
    failing.add("all");
    expect((await ask(history(60))).status).toBe(200);
    expect(mock.requests[1]?.prefix).toBe("extended");
    expect(lines.join()).toContain("Cannot reach /srv/archive");
    expect(await (await get("/metrics")).text()).toContain('tidemark_faults_total{tenant="local",code="store_failed"}');
  });

  it.each(["create", "all"])(
    "a conversation that was never rewritten goes on as it is (failing: %s)",
    async (operation) => {
      const { store, failing } = unreliableStore();
      const { mock, ask } = await stage({ config: SMALL, store });
      failing.add(operation);
      for (let steps = 0; steps <= 16; steps++) expect((await ask(history(steps))).status).toBe(200);
      expect(mock.requests.at(-1)?.body).toEqual(history(16));
    },
  );

  it.each(["get", "all"])("a checkpoint that cannot be read is a retryable 503 (failing: %s)", async (operation) => {
    const { store, failing } = unreliableStore();
    const { mock, ask, restart } = await stage({ config: SMALL, store });
    await ask(history(30));
    await restart();
    failing.add(operation);
    const response = await ask(history(31));
    expect([response.status, response.headers.get("x-should-retry")]).toEqual([503, "true"]);
    expect(await response.text()).not.toContain("/srv/archive");
    expect((await ask(history(31), { "x-claude-code-session-id": "fork" })).status).toBe(503);
    failing.clear();
    await ask(history(31));
    expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "extended"]);
  });
});
