import { startMockProvider } from "@tidemark/mock-providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { filler } from "../fixtures/beats.ts";
import { post } from "../fixtures/judge.ts";
import { costOf, createSession, decide, readUsage, resolveConfig, resolveModel, restore } from "../index.ts";

const OPUS = resolveModel("claude-opus-5-6");
const situation = (cache, rest = {}) => ({ tokens: 120_000, fixedTokens: 20_000, turnSteps: 9, cache, ...rest });
const weigh = (cache, rest, model = OPUS, config = {}) => decide(resolveConfig(config), model, situation(cache, rest));
const triggerOf = (decision) => decision.actions[0]?.trigger;

describe("the decision", () => {
  test("rewrites once the rent reaches the price, and says both in dollars", () => {
    const { rewriteUsd, carryUsd } = weigh({ rentUsd: 0 }).economy;
    expect(triggerOf(weigh({ rentUsd: rewriteUsd - carryUsd - 0.001 }))).toBeUndefined();
    const due = weigh({ rentUsd: rewriteUsd - carryUsd + 0.001 });
    expect(triggerOf(due)).toBe("economy");
    expect(due.reason).toMatch(/has cost \$0\.\d+.*a rewrite costs \$0\.\d+/);
  });

  test("waits longer on the one-hour cache, whose writes cost more", () => {
    const price = (seconds) => weigh({ rentUsd: 0, seconds }).economy.rewriteUsd;
    expect(price(3600)).toBeGreaterThan(price(300) * 1.5);
  });

  test("prefers the start of a turn", () => {
    const { rewriteUsd } = weigh({ rentUsd: 0 }).economy;
    const rentUsd = rewriteUsd * 0.75;
    expect([0, 9].map((turnSteps) => triggerOf(weigh({ rentUsd }, { turnSteps })))).toEqual(["economy", undefined]);
  });

  test("takes an expired cache at once", () => {
    const after = (idleSeconds) => weigh({ rentUsd: 0, seconds: 3600, idleSeconds });
    expect(triggerOf(after(3599))).toBeUndefined();
    expect(after(3601).reason).toMatch(/cache has expired/);
    expect(triggerOf(after(3601))).toBe("economy");
  });

  test("leaves a short conversation alone, whatever it has cost", () => {
    const at = (tokens) => triggerOf(weigh({ rentUsd: 9 }, { tokens }));
    expect([at(79_999), at(80_000)]).toEqual([undefined, "economy"]);
  });

  test("does nothing without prices, when it is off, or when little can go", () => {
    const unknown = resolveModel("home-made", { "home-made": { window_tokens: 1_000_000 } });
    expect(triggerOf(weigh({ rentUsd: 9 }, {}, unknown))).toBeUndefined();
    expect(triggerOf(weigh({ rentUsd: 9 }, {}, OPUS, { compaction: { economy: false } }))).toBeUndefined();
    expect(triggerOf(weigh({ rentUsd: 9 }, { fixedTokens: 95_000 }))).toBeUndefined();
    expect(triggerOf(weigh({ rentUsd: 9, newestTokens: 75_000 }))).toBeUndefined();
  });

  test("counts a price step as rent", () => {
    const haiku = resolveModel("claude-haiku-5-5");
    const carry = (tokens) => weigh({ rentUsd: 0 }, { tokens }, haiku).economy.carryUsd;
    expect(carry(100_001)).toBeGreaterThan(carry(100_000) * 5);
  });
});

/** A tool loop against the strict provider, with signed thinking and a cache marker on the newest message. */
async function loop(config, { steps = 70, extraMarkers = 0, gapAt } = {}) {
  let time = 0;
  const script = ({ index }) => ({
    thinking: "Next.",
    toolCalls: [{ name: "read", input: { path: `src/f${index}.ts` } }],
  });
  const mock = await startMockProvider({ script, window: 1_000_000, charsPerToken: 2.4, now: () => time });
  onTestFinished(() => mock.close());
  const session = createSession({ config, clock: () => time });
  const cache_control = { type: "ephemeral" };
  const system = Array.from({ length: 1 + extraMarkers }, (_, at) => ({
    type: "text",
    text: filler(`s${at}`, 30_000, "prose"),
    cache_control,
  }));
  const history = [{ role: "user", content: [{ type: "text", text: "Read every file, and add no dependencies." }] }];
  const run = { dollars: 0, rewrites: [], mock, session };
  for (let step = 0; step < steps; step += 1) {
    time += step === gapAt ? 600_000 : 10_000;
    const last = history.at(-1);
    const messages = history.with(-1, { ...last, content: [{ ...last.content[0], cache_control }] });
    run.body = {
      model: OPUS.id,
      max_tokens: 4000,
      system,
      tools: [{ name: "read", input_schema: { type: "object" } }],
      thinking: { type: "adaptive" },
      messages,
    };
    const prepared = await session.prepare(run.body);
    const { body } = await post(mock, "anthropic", prepared.request);
    expect(body.error).toBeUndefined();
    await session.record(body.usage);
    const usage = readUsage(body.usage);
    run.dollars += costOf(usage, OPUS);
    if (prepared.report)
      run.rewrites.push({ step, usage, request: prepared.request, body: run.body, report: prepared.report });
    const result = { type: "tool_result", tool_use_id: body.content.at(-1).id, content: filler(step, 12_000) };
    history.push({ role: "assistant", content: body.content }, { role: "user", content: [result] });
  }
  return run;
}

const digestsIn = ({ messages }) => JSON.stringify(messages).match(/<tidemark-digest /g).length;

describe("over a long loop", () => {
  test("a later digest follows the cached one, and the whole costs less than never compacting", async () => {
    const { rewrites, dollars, mock, session } = await loop({});
    const [first, second] = rewrites;
    expect([digestsIn(first.request), digestsIn(second.request)]).toEqual([1, 2]);
    expect(second.usage.cacheRead).toBeGreaterThan(first.usage.cacheRead + 2000);
    expect(second.request.messages.every(({ role }, at) => role === (at % 2 ? "assistant" : "user"))).toBe(true);
    expect(second.report.words.map(({ fate }) => fate)).toEqual(["verbatim"]);
    expect(await restore(second.request, session)).toEqual(second.body);
    expect(mock.requests.filter(({ prefix }) => prefix === "changed")).toHaveLength(rewrites.length);
    expect(mock.requests.at(-1).text).toContain("Read every file, and add no dependencies.");
    expect(dollars).toBeLessThan((await loop({ compaction: { auto: false } })).dollars * 0.85);
  });

  test("with no marker to spare, each compaction folds afresh and adds none", async () => {
    const { rewrites } = await loop({}, { extraMarkers: 2, steps: 45 });
    expect(rewrites.length).toBeGreaterThan(1);
    expect(rewrites.map(({ request }) => digestsIn(request))).toEqual(rewrites.map(() => 1));
  });

  test("after the cache has expired, the layers are folded into one", async () => {
    const { rewrites } = await loop({ compaction: { economy_min_tokens: 40_000 } }, { steps: 40 });
    const gapAt = rewrites[1].step + 3;
    const paused = await loop({ compaction: { economy_min_tokens: 40_000 } }, { steps: gapAt + 1, gapAt });
    const { step, report, request } = paused.rewrites.at(-1);
    expect([step, digestsIn(request)]).toEqual([gapAt, 1]);
    expect(report.reason).toMatch(/cache has expired/);
  });

  test("keep_tokens replaces the size that the prices would choose", async () => {
    const { rewrites } = await loop({ compaction: { keep_tokens: 9000 } }, { steps: 40 });
    for (const { request } of rewrites) expect(JSON.stringify(request.messages).length).toBeLessThan(9000 * 3);
    expect(rewrites.length).toBeGreaterThan(0);
  });
});
