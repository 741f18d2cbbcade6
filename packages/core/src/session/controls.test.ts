import { describe, expect, test } from "vitest";
import { answers, says, turn, work } from "../fixtures/beats.ts";
import { extendsRequest } from "../fixtures/judge.ts";
import { allText, render, userText } from "../fixtures/render.ts";
import { createMemoryStore, createSession } from "../index.ts";

const BEATS = [...turn("Fix the parser.", 20), says("Now the docs.")];
const LATER = [...BEATS, ...work(2, 300, "later")];
const body = (beats = BEATS, options = {}) => render("anthropic", beats, options);
const tooLong = (tokens, limit) => ({
  status: 400,
  error: { type: "invalid_request_error", message: `prompt is too long: ${tokens} tokens > ${limit} maximum` },
});

function listen(options) {
  const events = [];
  const session = createSession({ ...options, onEvent: (event) => events.push(event) });
  return { session, events, count: (type) => events.filter((event) => event.type === type).length };
}

describe("manual compaction", () => {
  test("is framed by events, and holds for later requests", async () => {
    const { session, events } = listen();
    const { request, report } = await session.compact(body());
    expect([events[0].type, events.at(-1)]).toMatchObject(["compaction-start", { type: "compaction-end", report }]);
    expect(extendsRequest((await session.prepare(body(LATER))).request, request)).toBe(true);
  });

  test("of a short conversation changes nothing, and says why", async () => {
    const short = body([says("Hello.")]);
    const prepared = await createSession().compact(short);
    expect(prepared).toMatchObject({ changed: false, reason: expect.stringMatching(/too little/) });
    expect(prepared.request).toBe(short);
  });

  test("refuses a budget that is no size", async () => {
    await expect(createSession().compact(body(), { budget: Number.NaN })).rejects.toMatchObject({ field: "budget" });
  });

  test("that is cancelled leaves the conversation as it was", async () => {
    const [session, controller] = [createSession(), new AbortController()];
    session.on("compaction-start", () => controller.abort());
    await expect(session.compact(body(), { signal: controller.signal })).rejects.toMatchObject({ code: "cancelled" });
    expect((await session.prepare(body())).changed).toBe(false);
  });
});

test("undo brings the whole history back, after a restart too, and it can be compacted again", async () => {
  const options = { id: "s", store: createMemoryStore() };
  const session = createSession(options);
  await session.record({ input_tokens: (await session.compact(body())).tokens });
  expect((await session.undo(body())).request).toEqual(body());
  expect((await createSession(options).prepare(body(LATER))).request).toEqual(body(LATER));
  expect((await session.undo(body(LATER))).reason).toMatch(/no compaction/);
  expect((await session.compact(body(LATER))).report).toBeDefined();
});

test("a pin is carried through every round and into a fork, but not back out of it", async () => {
  const session = createSession();
  await session.pin("Never touch vendor/.");
  await expect(session.pin(" ")).rejects.toMatchObject({ code: "invalid_input" });
  expect((await session.compact(body())).report.pins).toMatchObject([{ fate: "verbatim" }]);
  const fork = await session.fork();
  await fork.pin("Only in the fork.");
  const { request } = await fork.compact(body([...BEATS, ...work(20, 3000, "more")]));
  expect(userText(request).match(/Never touch vendor|Only in the fork/g)).toHaveLength(2);
  expect((await session.summary()).pins).toEqual(["Never touch vendor/."]);
  expect((await fork.recall("itemt3x5")).hits).not.toEqual([]);
});

test("a change of date in the system prompt keeps the checkpoint", async () => {
  const session = createSession();
  await session.compact(render("openai-chat", BEATS, { system: "Today is Monday." }));
  const { request, changed } = await session.replay(render("openai-chat", LATER, { system: "Today is Tuesday." }));
  expect([changed, request.messages[0].content]).toEqual([true, "Today is Tuesday."]);
});

test("a history that the provider holds is passed through", async () => {
  const held = { ...render("openai-responses", BEATS), previous_response_id: "resp_1" };
  const session = createSession({ config: { compaction: { window_tokens: 2000 } } });
  expect((await session.prepare(held)).request).toBe(held);
  expect((await session.compact(held)).request).toBe(held);
});

test("a listener that throws is reported, and the compaction stands", async () => {
  const { session, events } = listen({ config: { compaction: { window_tokens: 16_000 } } });
  for (const type of ["compaction-start", "compaction-end", "fault"])
    session.on(type, () => {
      throw new Error("A bug in the listener.");
    });
  expect((await session.prepare(body())).report).toBeDefined();
  expect(events.find(({ type }) => type === "fault").error.message).toMatch(/bug in the listener/);
});

describe("an overflow error", () => {
  test("teaches the limit, which a restart remembers, and gives a request that fits it", async () => {
    const options = { id: "s", store: createMemoryStore() };
    const session = createSession(options);
    const prepared = await session.prepare(body());
    const retry = await session.recover(tooLong(prepared.tokens, 12_000), prepared);
    expect([retry.report.trigger, retry.tokens < 11_000]).toEqual(["overflow", true]);
    expect((await createSession(options).status(body())).model).toMatchObject({ window: 12_000, source: "learned" });
  });

  test("is not confused with another error, and is given up when nothing can go", async () => {
    const session = createSession();
    expect(
      await session.recover({ status: 429, message: "Slow down." }, await session.prepare(body())),
    ).toBeUndefined();
    expect(await session.recover(tooLong(9000, 8000), await session.prepare(body([says("Hi.")])))).toBeUndefined();
  });
});

describe("a model with a long window on request", () => {
  const long = body([...turn("Read it all.", 60, 10_000), says("Go on.")], { model: "claude-sonnet-4-5" });
  const windowOf = async (session, options) => (await session.status(long, options)).model.window;

  test("has it once usage shows that, until the provider refuses", async () => {
    const options = { id: "s", store: createMemoryStore() };
    const session = createSession(options);
    await session.record({ input_tokens: 199_000 }, await session.replay(long));
    expect(await windowOf(session)).toBe(200_000);
    await session.record({ input_tokens: 210_000 }, await session.replay(long));
    await session.record({ input_tokens: 20_000 }, await session.compact(long));
    expect(await windowOf(createSession(options))).toBe(1_000_000);
    await session.recover(tooLong(205_000, 200_000), await session.replay(long));
    expect(await windowOf(session)).toBe(200_000);
  });

  test("has it where a transcript's usage shows that, unless the config sets a window", async () => {
    const usage = { input: 210_000, cacheRead: 0, cacheWrite: 0, cacheWriteLong: 0, output: 0, reasoning: 0 };
    const options = { reported: { usage, length: long.messages.length } };
    const config = { models: { "claude-sonnet-4-5": { window_tokens: 150_000 } } };
    expect(await windowOf(createSession(), options)).toBe(1_000_000);
    expect(await windowOf(createSession({ config }), options)).toBe(150_000);
  });
});

describe("notices", () => {
  const config = { preset: "paseo", compaction: { window_tokens: 50_000 } };
  async function sendAt(session, tokens, beats) {
    await session.record({ input_tokens: tokens }, await session.replay(body(beats)));
    return session.prepare(body([...beats, answers("Yes."), says("More.")]));
  }

  test("the nudge comes once, adds nothing to the request, and is armed again by a compaction", async () => {
    const { session, count } = listen({ config });
    expect(allText((await sendAt(session, 23_000, BEATS)).request)).not.toMatch(/Update your notes/);
    await sendAt(session, 24_000, LATER);
    await session.prepare(body([says("Write a title.")]));
    await sendAt(session, 24_000, LATER);
    expect(count("nudge")).toBe(1);
    await session.compact(body(LATER));
    await sendAt(session, 9000, LATER);
    await sendAt(session, 23_000, LATER);
    expect(count("nudge")).toBe(2);
  });

  test("a sub-agent is not nudged", async () => {
    const { session, count } = listen({ config, subagent: true });
    await sendAt(session, 23_000, BEATS);
    expect(count("nudge")).toBe(0);
  });

  test("the cost alert comes once, with the response that passes it", async () => {
    const options = { id: "s", store: createMemoryStore(), config: { cost_alert_usd: 1 } };
    const alerts = [];
    for (let request = 0; request < 4; request += 1) {
      const { session, count } = listen(options);
      await session.record({ input_tokens: 25_000, output_tokens: 15_000 }, await session.prepare(body()));
      alerts.push(count("cost-alert"));
    }
    expect(alerts).toEqual([0, 0, 1, 0]);
  });
});
