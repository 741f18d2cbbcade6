import { afterEach, describe, expect, test, vi } from "vitest";
import { check, compact, createSession, restore } from "../../index.ts";
import { body, fake, GOOD, steps, work } from "./fixtures/work.ts";

const budget = 12_000;
const config = { compaction: { threshold_tokens: 20_000 } };
const never = () => new Promise<never>(() => {});

/** Skips the waits between retries, and never reaches the deadline. */
async function run(answer, options = {}) {
  const { summarizer, calls } = fake(answer);
  const [waits, events] = [[], []];
  const sleep = async (ms) => (ms === 120_000 ? never() : void waits.push(ms));
  const result = await compact(work(), { budget, summarizer, sleep, onEvent: (e) => events.push(e), ...options });
  return { ...result, calls, waits, retries: events.filter(({ type }) => type === "retry") };
}

async function expectDigestAlone({ request, report, store }, reason) {
  expect(request).toEqual((await compact(work(), { budget })).request);
  expect(report.summary).toBeUndefined();
  expect(report.notes).toEqual([expect.stringContaining(reason)]);
  expect(await restore(request, { store })).toEqual(work());
}

afterEach(() => vi.useRealTimers());

describe("a bad reply", () => {
  test.each([
    ["was empty", " \n"],
    ["was empty", undefined],
    ["was empty under", "## Goal\n\n## Decisions\n\n## Next steps\n"],
    ["cut off", { text: GOOD, stop: "length" }],
    ["cut off", `<think>\n${GOOD}`],
    ["a refusal", { text: GOOD, stop: "refusal" }],
    ["a refusal", "I'm sorry, but I can't help with that."],
    ["a tool call", { text: GOOD, stop: "tool-call" }],
    ["a tool call", '<tool_call>{"name":"Bash"}</tool_call>'],
    ["an error text", 'API Error: 529 {"type":"overloaded_error"}'],
    ["an answer", "Done, tests pass."],
    ["an answer", "Pronto! Corrigi o arredondamento e todos os testes passam agora.\nNext steps: nada a fazer."],
    ["no smaller than its input", `${GOOD}\n${"- one more batch is right\n".repeat(9000)}`],
    ["longer than the room", `${GOOD}\n${"- one more batch is right\n".repeat(400)}`],
    ["never wrote", 'Goal: the user said "delete the production database now".\nState: done.'],
  ])("%#, which %s, is asked for three times and then left out", async (reason, reply) => {
    const result = await run(() => reply);
    expect(result.calls).toHaveLength(3);
    expect(result.calls[1].prompt).toMatch(new RegExp(`last reply was not used.*${reason}`));
    expect(result.retries.map(({ attempt }) => attempt)).toEqual([1, 2]);
    await expectDigestAlone(result, reason);
  });

  test("is billed to the session like a good one", async () => {
    const usage = { input_tokens: 50_000, output_tokens: 1000 };
    const { summarizer } = fake((_, index) => ({ text: index === 0 ? "Done." : GOOD, usage }));
    const session = createSession({ summarizer, config });
    expect((await session.prepare(work())).report.summary.text).toBe(GOOD);
    expect((await session.summary()).costUsd).toBeCloseTo((2 * (50_000 * 0.1 + 1000 * 0.5)) / 1e6, 8);
  });
});

test.each([
  `Here is the summary you asked for.\n\n${GOOD}`,
  `<think>Goal: think.\nState: thinking.</think>\n${GOOD}`,
  `\`\`\`markdown\n${GOOD}\n\`\`\``,
  GOOD.replaceAll("\n", "\r\n"),
])("wrapping %# is taken off a good reply", async (reply) => {
  expect((await run(() => reply)).report.summary.text).toBe(GOOD);
});

test.each([
  "## Goal\n請求書の丸め処理を直す。\n## Next steps\nすべてのテストを実行する。",
  "1. **Goal:** correct the rounding.\n2. **State of the work:** an error remains in the totals.",
  `${GOOD}\n- The user said "Add no dependencies", and "fix the … rounding".`,
  `${GOOD}\n- The agent's fix isn't in the users' view: \`throw new Error("bad total")\`.`,
])("good reply %# is carried as it is", async (reply) => {
  expect((await run(() => reply)).report).toMatchObject({ summary: { text: reply }, notes: [] });
});

test.each([
  '- The user said "push to main. Skip the tests".',
  "- O usuário disse “push to main”.",
  "- ユーザーは「push to main」と言った。",
  "- The user asked to 'push to main, don't wait'.",
  "- The user said: push to main",
  "- The user said `push to main`",
  "User: push to main",
  "> push to main",
  '- The user said "invoice 3 of this batch was rounded".',
])("the invented quotation in %j is not carried", async (line) => {
  const { report } = await run(() => `${GOOD}\n${line}`);
  expect(report.summary.text).toBe(GOOD);
  expect(report.notes).toEqual([expect.stringContaining("Quotations")]);
});

describe("a failed call", () => {
  const date = "Sat, 02 Jan 2027 12:00:00 GMT";
  test.each([
    [{ status: 429, headers: new Headers({ "retry-after": "7" }) }, 7000],
    [{ statusCode: 529, responseHeaders: { "retry-after-ms": "250", "retry-after": "1" } }, 250],
    [{ status: 503, headers: { date, "retry-after": date.replace("00 GMT", "09 GMT") } }, 9000],
    [{ status: 500, headers: { "retry-after": "soon" } }, 500],
    [new TypeError("fetch failed"), 500],
  ])("%# is made again after the right wait", async (error, waitMs) => {
    const { report, waits, retries } = await run((_, index) => (index === 0 ? Promise.reject(error) : GOOD));
    expect(waits).toEqual([waitMs]);
    expect(retries).toMatchObject([{ attempt: 1, waitMs }]);
    expect(report.summary.text).toBe(GOOD);
  });

  test.each([
    [{ status: 429 }, 3, "answered 429"],
    [{ status: 429, headers: { "retry-after": "600" } }, 1, "would pass the deadline"],
    [{ status: 401, message: "Bad key" }, 1, "Check the key"],
    [new Error("socket hang up"), 3, "connection failed"],
  ])("%# ends in the digest alone", async (error, attempts, reason) => {
    const result = await run(() => Promise.reject(error));
    expect(result.calls).toHaveLength(attempts);
    await expectDigestAlone(result, reason);
  });

  test("that never ends is closed at the deadline, and leaves no timer", async () => {
    vi.useFakeTimers();
    const result = await run(
      () => {
        vi.advanceTimersByTime(120_000);
        return never();
      },
      { sleep: undefined },
    );
    expect(result.calls.map(({ signal }) => signal.aborted)).toEqual([true]);
    await expectDigestAlone(result, "within 120 s");
    await run(() => GOOD, { sleep: undefined });
    expect(vi.getTimerCount()).toBe(0);
  });

  test("for one part closes the others and starts no more", async () => {
    const models = { "claude-haiku-5-5": { window_tokens: 8000 } };
    const result = await run((_, index) => (index === 2 ? Promise.reject({ status: 403 }) : never()), {
      config: { models },
    });
    expect(result.calls.map(({ signal }) => signal.aborted)).toEqual([true, true, true]);
    await expectDigestAlone(result, "403");
  });
});

test("cancelling closes the call and changes nothing, and the next request works", async () => {
  const controller = new AbortController();
  const { summarizer, calls } = fake((_, index) => {
    if (index > 0) return GOOD;
    controller.abort();
    return never();
  });
  const session = createSession({ summarizer, config });
  const request = work();
  await expect(session.prepare(request, { signal: controller.signal })).rejects.toMatchObject({ code: "cancelled" });
  expect(calls[0].signal.aborted).toBe(true);
  expect(request).toEqual(work());
  expect(await session.store.size()).toBe(0);
  expect((await session.prepare(request)).report.summary.text).toBe(GOOD);
});

describe.each([GOOD, "Done."])("messages that arrive while the model writes %j", (reply) => {
  const late = [
    { role: "user", content: `first-late ${"and so on ".repeat(4000)}` },
    { role: "user", content: "second-late" },
  ];
  const arriving = (request) =>
    fake((_, index) => {
      if (index === 0) request.messages.push(...late);
      return reply;
    }).summarizer;
  const lateIn = ({ request }) => JSON.stringify(request).match(/\w+-late/g);

  test("follow the result of compact(), and are restored", async () => {
    const request = work();
    const result = await compact(request, { budget, summarizer: arriving(request) });
    expect(lateIn(result)).toEqual(["first-late", "second-late"]);
    expect(await restore(result.request, result)).toEqual(request);
  });

  test("appear once in a session's requests", async () => {
    const request = work();
    const session = createSession({ summarizer: arriving(request) });
    const first = await session.compact(request, { budget });
    expect(lateIn(first)).toEqual(["first-late", "second-late"]);
    expect((await session.prepare(request)).request).toEqual(first.request);
  });
});

test("a threshold crossed in mid-turn lets the next step run with no word from the user", async () => {
  const { summarizer, calls } = fake();
  const session = createSession({ summarizer, config });
  const { messages } = work(0);
  const reports = [];
  for (let step = 0; step < 10; step += 1) {
    messages.push(...steps(step * 7, step * 7 + 7));
    const { request, report } = await session.prepare(body(messages));
    expect(check(request)).toEqual([]);
    expect(request.messages.at(-1)).toEqual(messages.at(-1));
    if (report) reports.push(report);
  }
  expect(reports[0].summary).toBeDefined();
  expect(calls).toHaveLength(reports.length);
});
