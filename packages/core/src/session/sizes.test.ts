import { expect, test } from "vitest";
import { answers, call, filler, heavyImage, run, says, step, turn, work } from "../fixtures/beats.ts";
import { extendsRequest, sizeOf } from "../fixtures/judge.ts";
import { allText, append, render } from "../fixtures/render.ts";
import { failingStore } from "../fixtures/stores.ts";
import { check, compact, createMemoryStore, createSession, restore } from "../index.ts";

const body = (beats, options) => render("anthropic", beats, options);
const windowOf = (window_tokens, more) => ({ compaction: { window_tokens, economy: false, ...more } });
const LONG = [...turn("Fix it.", 40, 3500), says("Go on.")];

async function sizeAfter(usage, request, session = createSession()) {
  await session.record(usage, await session.replay(request));
  return (await session.status(request)).tokens;
}

test("a system prompt that nearly fills the window causes no compaction loop, and is named", async () => {
  const session = createSession({ config: windowOf(10_000, { threshold_percent: 80 }) });
  const unit = await sizeOf(body([says("a")], { system: filler(1, 20_000, "prose") }));
  const system = filler(1, (20_000 * 7500) / unit, "prose");
  const beats = [says("Start.")];
  const reasons = [];
  for (let at = 0; at < 40; at += 1) {
    beats.push(...work(1, 150, `s${at}`));
    const { reason, tokens, report } = await session.prepare(body(beats, { system, maxTokens: 100 }));
    expect(tokens).toBeLessThanOrEqual(10_000);
    reasons.push(report ? "compacted" : reason);
  }
  expect(reasons.join()).not.toContain("compacted,compacted");
  expect(reasons.filter((reason) => reason === "compacted").length).toBeLessThanOrEqual(10);
  expect(reasons.join()).toMatch(/system prompt and tools take 7,\d{3}/);
});

test("usage from before a compaction is ignored", async () => {
  const session = createSession({ config: windowOf(200_000) });
  const old = await session.replay(body(LONG));
  await session.record({ input_tokens: 190_000 }, old);
  const next = [...LONG, ...work(3, 300)];
  expect((await session.prepare(body(next))).report).toBeDefined();
  await session.record({ input_tokens: 190_000 }, old);
  const after = await session.prepare(body([...next, ...work(1, 300, "n")]));
  expect([after.report, after.tokens < 60_000]).toEqual([undefined, true]);
});

test("cached tokens count once, in either provider's usage", async () => {
  const openai = { prompt_tokens: 180_000, prompt_tokens_details: { cached_tokens: 179_000 }, completion_tokens: 1 };
  const claude = { input_tokens: 3, cache_read_input_tokens: 185_000, cache_creation_input_tokens: 5000 };
  expect(await sizeAfter(openai, render("openai-chat", LONG, { model: "gpt-5.5" }))).toBe(180_000);
  expect(await sizeAfter(claude, body(LONG))).toBe(190_003);
});

test.each(["claude-sonnet-4-5", "claude-opus-5-5"])("a run's total is not taken for a size on %s", async (model) => {
  const [session, request] = [createSession(), body(LONG, { model })];
  for (let count = 0; count < 12; count += 1) await sizeAfter({ input_tokens: 50_000 }, request, session);
  const { window } = (await session.status(request)).model;
  await session.record({ input_tokens: 600_000 });
  expect(await session.status(request)).toMatchObject({ tokens: 50_000, model: { window } });
  expect((await session.summary()).usage.input).toBe(600_000);
});

test("usage that is past the window and far above the request is billed, but not taken for a size", async () => {
  const [session, request] = [createSession(), body(LONG, { model: "claude-sonnet-4-5" })];
  expect(await sizeAfter({ input_tokens: 600_000 }, request, session)).toBe(await sizeOf(request));
  expect((await session.summary()).usage.input).toBe(600_000);
});

test("a sub-agent's usage does not count for its parent", async () => {
  const session = createSession();
  await sizeAfter({ input_tokens: 40_000 }, body(LONG), session);
  await sizeAfter({ input_tokens: 150_000 }, body([says("Explore."), ...work(50, 7000, "sub")]), session);
  expect((await session.status(body(LONG))).tokens).toBe(40_000);
});

test("a paste after the last usage counts before the request is sent", async () => {
  const session = createSession({ config: windowOf(100_000) });
  await sizeAfter({ input_tokens: 60_000 }, body(LONG), session);
  const { report } = await session.prepare(body([...LONG, answers("Paste it."), says(filler("log", 125_000))]));
  expect(report.tokensBefore).toBeGreaterThan(100_000);
  expect(report.tokensAfter).toBeLessThan(85_000);
});

test("room for the reply is taken from the window once", async () => {
  const request = render("openai-responses", LONG, { model: "gpt-5", maxTokens: 128_000 });
  const session = createSession();
  await sizeAfter({ input_tokens: 280_000, input_tokens_details: { cached_tokens: 0 } }, request, session);
  const { limits, actions } = (await session.status(request)).decision;
  expect([limits.usable, actions[0].trigger]).toEqual([272_000, "overflow"]);
});

test("a window that the config sets wins over the table, and status names its source", async () => {
  const session = createSession({ config: { models: { "gpt-5.5": { window_tokens: 32_768 } } } });
  const { model } = await session.status(render("openai-chat", LONG, { model: "gpt-5.5" }));
  expect(model).toMatchObject({ window: 32_768, source: "config" });
});

test("a switch to a smaller model brings the history to fit", async () => {
  const beats = [says("Read it all."), ...work(100, 9000)];
  const session = createSession({ config: { compaction: { economy: false } } });
  expect(await sizeAfter({ prompt_tokens: 300_000 }, render("openai-chat", beats, { model: "gpt-5.5" }), session)).toBe(
    300_000,
  );
  const { request, tokens } = await session.prepare(render("openai-chat", beats, { model: "gpt-4o" }));
  expect([tokens < 110_000, check(request)]).toEqual([true, []]);
});

test("an image costs its tokens, not its base64", async () => {
  const shot = (image) => body([says("Look."), step(call("screenshot", {}, "Taken.", { image }))]);
  expect((await sizeOf(shot(heavyImage(2_000_000)))) - (await sizeOf(shot(false)))).toBeLessThan(5000);
});

test("a screenshot of the computer tool costs its tokens, and leaves only with its step", async () => {
  const shots = Array.from({ length: 20 }, (_, at) => [
    { type: "computer_call", call_id: `c${at}`, action: { type: "screenshot" } },
    {
      type: "computer_call_output",
      call_id: `c${at}`,
      output: { image_url: `data:image/png;base64,${"A".repeat(200_000)}` },
    },
  ]).flat();
  const whole = append(render("openai-responses", [says("Look.")]), shots);
  expect(await sizeOf(whole)).toBeLessThan(100_000);
  expect((await compact(whole, { budget: 8000 })).request.input.slice(-2)).toEqual(shots.slice(-2));
});

test("images past the provider's byte limit leave the context, the oldest first", async () => {
  const shots = Array.from({ length: 10 }, (_, at) =>
    call("screenshot", { at }, "Taken.", { image: "A".repeat(3_400_000) }),
  );
  const { request } = await createSession().prepare(body([says("Look."), step(shots)]));
  expect(JSON.stringify(request).length).toBeLessThan(32_000_000);
  const kept = request.messages.at(-1).content.map(({ content }) => (Array.isArray(content) ? "y" : "n"));
  expect(kept.join("")).toMatch(/^n+y+$/);
});

test("where only some images fit the budget, the newest stay", async () => {
  const shots = Array.from({ length: 10 }, (_, at) => call("screenshot", { at }, "Taken.", { image: "dW5rbm93bg==" }));
  const whole = body([says("Look."), step(shots)]);
  const { request } = await compact(whole, { budget: (await sizeOf(whole)) * 0.6 });
  const kept = request.messages.at(-1).content.map(({ content }) => (Array.isArray(content) ? "y" : "n"));
  expect(kept.join("")).toMatch(/^n+y{3,}$/);
});

test("the estimate follows the content, and reported usage corrects it", async () => {
  const of = (text) => body([says("Read."), step(run("cat", text))]);
  const prose = await sizeOf(of(filler(1, 100_000, "prose")));
  const base64 = Buffer.from(Array.from({ length: 75_000 }, (_, at) => (at * at * 7919) % 251)).toString("base64");
  for (const text of [base64, "3141592653".repeat(10_000), filler(1, 100_000, "cjk")])
    expect(await sizeOf(of(text))).toBeGreaterThan(prose * 1.1);
  const session = createSession();
  await sizeAfter({ input_tokens: prose * 1.5 }, of(filler(1, 100_000, "prose")), session);
  expect((await session.status(of(filler(2, 100_000, "prose")))).tokens / prose).toBeCloseTo(1.5, 1);
});

// Counting either in quadratic time would take far longer than a test may run.
test.each([
  ["unspaced CJK", "語彙".repeat(7000)],
  ["one letter", "x".repeat(500_000)],
])("a long run of %s is counted exactly and cut to fit", async (_, text) => {
  const { report } = await compact(render("openai-responses", [says("Read."), step(run("cat", text))]), {
    budget: 9000,
  });
  expect(report.tokensAfter).toBeLessThanOrEqual(9000);
});

test("pruning comes in batches, and the prefix does not change between them", async () => {
  const session = createSession({ config: { preset: "reasoning", compaction: { window_tokens: 150_000 } } });
  const steps = work(50, 7000);
  const triggers = [];
  let last = body([says("Read it all.")]);
  for (let count = 1; count <= 50; count += 1) {
    const { request, report } = await session.prepare(body([says("Read it all."), ...steps.slice(0, count)]));
    if (report) triggers.push(report.trigger);
    expect(extendsRequest(request, last)).toBe(!report);
    last = request;
  }
  expect(triggers.join()).toMatch(/^prune(,prune){0,3}$/);
  expect(allText(last)).toContain(steps[49].calls[0].output);
});

test("whichever write fails during a compaction, the old state or the new one is whole", async () => {
  const request = body(LONG);
  for (let failing = 0, calls = 1; failing <= calls; failing += 1) {
    const store = createMemoryStore();
    const options = { id: "s", config: windowOf(30_000) };
    calls = 0;
    const dying = failingStore(() => calls++ >= failing, store);
    await createSession({ ...options, store: dying })
      .prepare(request)
      .catch(({ code }) => expect(code).toBe("store_failed"));
    const after = await createSession({ ...options, store }).replay(request);
    expect(after.changed ? await restore(after.request, { store }) : after.request).toEqual(request);
  }
});

test("with auto off an overflow is passed on, and manual compaction still works", async () => {
  const session = createSession({ config: windowOf(30_000, { auto: false }) });
  const prepared = await session.prepare(body(LONG));
  const error = { status: 400, message: "prompt is too long: 60000 tokens > 30000 maximum" };
  expect([prepared.changed, await session.recover(error, prepared)]).toEqual([false, undefined]);
  expect((await session.compact(body(LONG))).tokens).toBeLessThan(30_000);
});

test("a result that the provider counts larger than estimated is not compacted again", async () => {
  const session = createSession({ config: { compaction: { threshold_tokens: 10_000 } } });
  const body = render("openai-chat", [says("Go."), ...work(40)]);
  const first = await session.prepare(body);
  await session.record({ prompt_tokens: 12_000, completion_tokens: 10 });
  const again = await session.prepare(body);
  expect([first.report?.trigger, again.report]).toEqual(["token-limit", undefined]);
  expect(again.reason).toMatch(/last compaction left 12,000.*too little to gain/);
});
