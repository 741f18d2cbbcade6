import { startMockProvider } from "@tidemark/mock-providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { answers, call, filler, says, step, work } from "../fixtures/beats.ts";
import { render } from "../fixtures/render.ts";
import {
  addUpRuns,
  compareSimulations,
  costOf,
  createSession,
  FORMATS,
  NO_USAGE,
  readUsage,
  resolveModel,
  simulate,
  standardPolicies,
} from "../index.ts";

const MODEL = "claude-opus-5-6";
const [none] = standardPolicies({}, undefined);
const policy = (prepare) => ({ id: "test", label: "test", start: () => ({ prepare }) });
const total = (run) => run.costsUsd.reduce((sum, cost) => sum + cost);
const priced = (usage, model = MODEL) => costOf({ ...NO_USAGE, ...usage }, resolveModel(model));
const body = (beats) => ({ model: MODEL, messages: render("anthropic", beats).messages });

/** Sends a history to the mock provider step by step, which shares no code with the model of the bill. */
async function converse({ messages }, pauses, config) {
  let now = 1.7e12;
  const mock = await startMockProvider({ now: () => now, script: () => ({ text: "OK", usage: { output: 60 } }) });
  onTestFinished(() => mock.close());
  const session = createSession({ config, clock: () => now, routes: { command: "tidemark recall" } });
  const cache_control = { type: "ephemeral" };
  const system = [{ type: "text", text: filler("rules", 30_000, "prose"), cache_control }];
  const requests = [];
  for (let length = 1; length < messages.length; length += 2) {
    now += pauses[requests.length] ?? 10_000;
    const { request } = await session.prepare({
      model: MODEL,
      max_tokens: 1000,
      system,
      cache_control,
      messages: messages.slice(0, length),
    });
    const headers = { "content-type": "application/json", "anthropic-version": "2023-06-01", "x-api-key": "dummy" };
    const response = await fetch(`${mock.url}/v1/messages`, { method: "POST", headers, body: JSON.stringify(request) });
    const usage = readUsage((await response.json()).usage);
    await session.record(usage);
    requests.push({ time: now, usage, messages: length });
  }
  return { ...(await session.summary()), requests };
}

test("from an uncompacted recording, it predicts the provider's bill with and without compaction", async () => {
  const request = body([says("Read it all."), ...work(50, 6000)]);
  const pauses = { 12: 900_000, 31: 400_000 };
  const config = { compaction: { economy: false, threshold_tokens: 70_000 } };
  const plain = await converse(request, pauses, { compaction: { auto: false } });
  const compacted = await converse(request, pauses, config);
  const { runs, recordedUsd, cacheCorrections } = await simulate({ request, requests: plain.requests }, { config });

  expect(cacheCorrections).toBe(0);
  expect(recordedUsd).toBeCloseTo(plain.costUsd);
  expect(total(runs[0]) / plain.costUsd).toBeCloseTo(1, 2);
  expect(compacted.compactions).toBeGreaterThan(0);
  expect(runs.at(-1).compactedAt).toHaveLength(compacted.compactions);
  expect(total(runs.at(-1)) / compacted.costUsd).toBeCloseTo(1, 1);
});

describe("the cache", () => {
  /** Three requests of 30,000, 40,000 and 50,000 tokens, whose recorded usage read `reads` from the cache. */
  async function bill({ pause = 1000, reads = [0, 30_000, 40_000], long = false, model = MODEL } = {}) {
    const requests = reads.map((cacheRead, at) => {
      const cacheWrite = 30_000 + 10_000 * at - cacheRead;
      const usage = { ...NO_USAGE, cacheRead, cacheWrite, cacheWriteLong: long ? cacheWrite : 0 };
      return { time: at === 2 ? pause : 0, messages: 1 + 2 * at, usage, model };
    });
    const { runs, cacheCorrections } = await simulate(
      { request: body([says("Go."), ...work(3)]), requests },
      { policies: [none] },
    );
    return { last: runs[0].costsUsd[2], cacheCorrections };
  }

  test("lives for the recorded lifetime", async () => {
    const warm = { cacheRead: 40_000, cacheWrite: 10_000 };
    expect(await bill({ pause: 290_000 })).toEqual({ last: priced(warm), cacheCorrections: 0 });
    expect(await bill({ pause: 310_000, reads: [0, 30_000, 0] })).toEqual({
      last: priced({ cacheWrite: 50_000 }),
      cacheCorrections: 0,
    });
    expect(await bill({ pause: 310_000, long: true })).toEqual({
      last: priced({ ...warm, cacheWriteLong: 10_000 }),
      cacheCorrections: 0,
    });
  });

  test("is lost where the recording shows that it was, and that is counted", async () => {
    expect(await bill({ reads: [0, 30_000, 0] })).toEqual({
      last: priced({ cacheWrite: 50_000 }),
      cacheCorrections: 1,
    });
  });

  test("is read in full whatever share the recording read", async () => {
    expect((await bill({ reads: [0, 30_000, 31_000] })).last).toBe(priced({ cacheRead: 40_000, cacheWrite: 10_000 }));
  });

  /** The cost of a second request that shares a long first block with the one before, as a share of the first's. */
  async function shareAfterEdit({ marked = false, between = 0, model = MODEL }) {
    const text = (words, mark) => ({
      type: "text",
      text: words,
      ...(mark && { cache_control: { type: "ephemeral" } }),
    });
    const layer = filler("layer", 100_000);
    let round = 0;
    const edits = policy(() => {
      const more = Array.from({ length: round * between }, (_, at) => text(`more ${at}`));
      const blocks = [text(layer, marked && round === 0), ...more, text(`tail ${round++}`)];
      return { messages: [{ role: "user", content: blocks }] };
    });
    const { runs } = await simulate({ request: body([says("Go."), ...work(2)]), model }, { policies: [edits] });
    return runs[0].costsUsd[1] / runs[0].costsUsd[0];
  }

  test("at Anthropic, holds a prefix only where it was marked, and within 20 blocks of a later marker", async () => {
    expect(await shareAfterEdit({})).toBeCloseTo(1, 1);
    expect(await shareAfterEdit({ marked: true, between: 15 })).toBeLessThan(0.1);
    expect(await shareAfterEdit({ marked: true, between: 25 })).toBeCloseTo(1, 1);
  });

  test("elsewhere, holds any common prefix", async () => {
    expect(await shareAfterEdit({ model: "gpt-5.5", between: 25 })).toBeLessThan(0.2);
  });
});

test("hidden thinking takes the room that usage shows, and leaves with its block", async () => {
  const request = body([says("Go."), step(call("read", { path: "a" }, "ok"), { thinking: true }), answers("Done.")]);
  const requests = [
    { messages: 1, usage: { ...NO_USAGE, input: 20_000, output: 9000 } },
    { messages: 3, usage: { ...NO_USAGE, input: 29_050 } },
  ];
  const strip = (message) =>
    Array.isArray(message.content)
      ? { ...message, content: message.content.filter(({ type }) => !type.includes("thinking")) }
      : message;
  const policies = [none, policy(({ messages }) => ({ messages: messages.map(strip) }))];
  const { runs } = await simulate({ request, requests }, { policies });
  expect(runs[0].tokens).toEqual([20_000, 29_050]);
  expect(runs[1].tokens[1]).toBeLessThan(20_200);
});

test("a host's compaction is undone, and requests past the window or a price step are billed as such", async () => {
  const model = "claude-haiku-5-5";
  const requests = [90_000, 98_000, 20_000, 30_000].map((input, at) => ({
    model,
    messages: 1 + 2 * at,
    usage: { ...NO_USAGE, input },
  }));
  const recording = { request: body([says("Go."), ...work(4)]), requests };
  const { runs, hostCompactions } = await simulate(recording, {
    policies: [none],
    config: { models: { [model]: { window_tokens: 105_000 } } },
  });
  const [{ tokens, costsUsd, overflows }] = runs;
  expect(tokens[3]).toBeGreaterThan(108_000);
  expect(costsUsd[3] / costsUsd[1]).toBeGreaterThan(5);
  expect([overflows, hostCompactions]).toEqual([1, 1]);
});

test("a name or a quoted line that left the context is a miss, and is billed", async () => {
  const request = body([
    says("Go."),
    step(call("read", { file_path: "a" }, "const retryBudget = 3;\n  if (the queue is empty) stop;")),
    step(call("bash", { command: "ls" }, "nothing")),
    step(call("bash", { command: "grep retryBudget neverSeenBefore" }, "nothing")),
    step(call("edit", { file_path: "a", old_string: "if (the queue is empty) stop;", new_string: "" }, "ok")),
  ]);
  const newest = policy(({ messages }) => ({ messages: [messages[0], ...messages.slice(1).slice(-2)] }));
  const { runs } = await simulate({ request }, { policies: [none, newest, { ...newest, standIn: true }] });
  expect(runs[0].facts).toEqual({ used: 2, lost: 0, misses: 0, rereadUsd: 0 });
  expect(runs[1].facts).toMatchObject({ used: 2, lost: 2, misses: 2 });
  expect(runs[2].facts).toBeUndefined();
  expect(runs[1].facts.rereadUsd).toBeGreaterThan(0);
  expect(total(runs[1]) - total(runs[2])).toBeCloseTo(runs[1].facts.rereadUsd, 8);
});

test.each(FORMATS)("%s: the engine compacts without a fault, and the recording is left as it was", async (format) => {
  const request = render(format, [says("Read it all."), ...work(25, 6000)]);
  const before = structuredClone(request);
  const { runs } = await simulate({ request, format }, { config: { compaction: { threshold_tokens: 30_000 } } });
  expect(runs.flatMap(({ faults }) => faults)).toEqual([]);
  expect(Math.max(...runs[0].tokens)).toBeGreaterThan(35_000);
  expect(Math.max(...runs.at(-1).tokens)).toBeLessThan(31_000);
  expect(request).toEqual(before);
  expect(Object.isFrozen(Object.values(request).find(Array.isArray)[0])).toBe(false);
});

test("Claude Code's default summarises at its point, pays for the summary and claims no facts", async () => {
  const requests = Array.from({ length: 12 }, (_, at) => ({
    messages: 1 + 2 * at,
    usage: { ...NO_USAGE, cacheRead: 40_000 * at, cacheWrite: 40_000 },
  }));
  const policies = standardPolicies({}, "claude-code").slice(0, 2);
  const simulation = await simulate({ request: body([says("Go."), ...work(12)]), requests }, { policies });
  expect(addUpRuns([simulation])[1]).toMatchObject({ peakTokens: 360_000, compactions: 1, facts: undefined });
  expect(simulation.runs[1].costsUsd[9]).toBeGreaterThan(
    priced({ cacheRead: 360_000, cacheWrite: 40_000, output: 5000 }),
  );
});

describe("the recommendation", () => {
  const run = (name, cost, { misses = 0, overflows = 0 } = {}) => ({
    ...{
      policy: name,
      label: name,
      tokens: Array(100).fill(1),
      costsUsd: [cost],
      compactedAt: [],
      overflows,
      faults: [],
    },
    facts: { used: 100, lost: misses, misses, rereadUsd: 0 },
  });
  const of = (...runs) => ({ runs, times: [], hostCompactions: 0 });

  test.each([
    ["a clear saving", run("paseo", 8), "paseo"],
    ["a saving within the model's error", run("paseo", 9.9), "tidemark"],
    ["a saving that forgets too much", run("paseo", 5, { misses: 30 }), "tidemark"],
    ["a saving that does not fit the window", run("paseo", 5, { overflows: 1 }), "tidemark"],
  ])("%s", (_, other, expected) => {
    expect(compareSimulations([of(run("tidemark", 10), other)]).recommended).toBe(expected);
  });

  test("its saving against Claude Code comes first, and counts only Claude Code's conversations", () => {
    const other = of(run("none", 100), run("tidemark", 50));
    expect(
      compareSimulations([other, of(run("none", 20), run("claude-code", 15), run("tidemark", 10))]).savings,
    ).toMatchObject([
      { baseline: "claude-code", conversations: 1, savedUsd: 5 },
      { baseline: "none", conversations: 2, savedUsd: 60 },
    ]);
  });
});
