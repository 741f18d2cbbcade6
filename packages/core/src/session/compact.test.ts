import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conversations, runs, savedConversations, wholeTurns } from "../fixtures/arbitraries.ts";
import { answers, filler, says, turn, work } from "../fixtures/beats.ts";
import { fetchAll, sizeOf, startJudge } from "../fixtures/judge.ts";
import { allText, append, messagesOf, render, renderBeats, userText } from "../fixtures/render.ts";
import { check, compact, createMemoryStore, FORMATS, recall, restore } from "../index.ts";

const expectAccepted = await startJudge();
const budgets = fc.integer({ min: 4000, max: 20_000 });
const typedIn = (beats) => beats.filter(({ type }) => type === "user").map(({ text }) => text);

function expectWordsIn(request, texts) {
  const held = userText(request);
  for (const text of texts) {
    if (text.length <= 2000) expect(held).toContain(text);
    else for (const end of [text.slice(0, 40), text.slice(-40)]) expect(held).toContain(end);
  }
}

describe.each(FORMATS)("%s", (format) => {
  test("promise 1: an accepted request comes out accepted and within its budget", async () => {
    const property = fc.asyncProperty(conversations, budgets, fc.boolean(), async (beats, budget, markers) => {
      const body = render(format, beats, { markers });
      await expectAccepted(format, body);
      const { request, report } = await compact(body, { budget });
      await expectAccepted(format, request);
      expect(JSON.stringify(request)).not.toMatch(/\\ud[89a-f]/);
      // A budget for an OpenAI model is held by exact count, which the report gives.
      if (format === "openai-responses") expect(report?.tokensAfter ?? 0).toBeLessThanOrEqual(budget);
      else expect(await sizeOf(request)).toBeLessThanOrEqual(budget);
    });
    await fc.assert(property, runs(60));
  });

  test("promise 1: a saved conversation can be carried on after its compaction", async () => {
    const property = fc.asyncProperty(savedConversations, budgets, async (beats, budget) => {
      const body = render(format, beats);
      const last = beats.at(-1);
      const whole = render(
        format,
        last.pending ? beats.with(-1, { ...last, pending: false }) : [...beats, says("Go.")],
      );
      const result = await compact(body, { budget }).catch((error) => error);
      // A pending call cannot be shortened, and may be too large by itself.
      if (last.pending && result.code === "does_not_fit") return;
      if (result instanceof Error) throw result;
      await expectAccepted(format, append(result.request, messagesOf(whole).slice(messagesOf(body).length)));
    });
    await fc.assert(property, runs(40));
  });

  test("promise 1: what cannot fit is refused with the numbers, and the budget that it names works", async () => {
    const body = render(format, [says("Fix it."), ...work(10)], { system: filler(1, 30_000, "prose") });
    const error = await compact(body, { budget: 3000 }).catch((failure) => failure);
    expect(error).toMatchObject({
      code: "does_not_fit",
      message: expect.stringMatching(/3,000.*system prompt.*\d,\d/),
    });
    const budget = Number(/at least ([\d,]+)/.exec(error.message)[1].replaceAll(",", ""));
    expect((await compact(body, { budget })).report.tokensAfter).toBeLessThanOrEqual(budget);
  });

  test("what later messages depend on outlives the fold", async () => {
    const lasting = /"type":"(compaction|tool_addition|tool_reference|additional_tools|configuration_update)"/g;
    const kinds = (body) => JSON.stringify(messagesOf(body)).match(lasting)?.sort() ?? [];
    // One reference loads a tool as well as several do.
    const count = (body) => kinds(body).filter((kind, at, all) => !/reference/.test(kind) || kind !== all[at - 1]);
    const property = fc.asyncProperty(conversations, async (beats) => {
      const body = render(format, beats);
      const { request } = await compact(body, { budget: 5000 });
      expect(count(request)).toEqual(count(body));
      expect(JSON.stringify(request).includes('"effort"')).toBe(JSON.stringify(body).includes('"effort"'));
      const lead = { anthropic: 0, "openai-responses": 3 }[format] ?? 1;
      expect(messagesOf(request).slice(0, lead)).toEqual(messagesOf(body).slice(0, lead));
    });
    await fc.assert(property, runs(20));
  });

  test("promise 2: the user's words survive, and the report says how", async () => {
    const property = fc.asyncProperty(conversations, async (beats) => {
      const { request, report } = await compact(render(format, beats), { budget: 9000 });
      const typed = typedIn(beats);
      expectWordsIn(request, typed);
      const fates = typed.map((text) => (userText(request).includes(text) ? "verbatim" : "shortened"));
      if (report) expect(report.words.map(({ fate }) => fate)).toEqual(fates);
    });
    await fc.assert(property, runs(40));
  });

  test("promise 2: past half the budget the oldest words are archived, the first request and pins last", async () => {
    const typed = Array.from({ length: 60 }, (_, at) => `Rule ${at}: ${filler(at, 600, "prose")}`);
    const beats = [...typed.flatMap((text) => [says(text), answers("Noted.")]), says("Go on.")];
    const { request, report, store } = await compact(render(format, beats), { budget: 5000, pins: ["Keep tabs."] });
    expectWordsIn(request, [typed[0], typed.at(-1), "Keep tabs."]);
    expect(report.words.map(({ fate }) => fate[0]).join("")).toMatch(/^va+v+$/);
    expect(userText(request)).toContain(report.notes[0]);
    expect((await recall(store, report.words[1].handle)).text).toBe(typed[1]);
  });

  test("promise 3: restore gives back the original, every handle resolves, and the input is untouched", async () => {
    const property = fc.asyncProperty(savedConversations, async (beats) => {
      const body = render(format, beats.at(-1).pending ? beats.slice(0, -1) : beats);
      const before = JSON.stringify(body);
      const { request, report, store, changed } = await compact(body, { budget: 6000 });
      expect(JSON.stringify(body)).toBe(before);
      if (!changed) return void expect(request).toBe(body);
      expect(await restore(request, { store })).toEqual(body);
      const fetch = (handle, options) => recall(store, handle, options);
      for (const handle of new Set(allText(request).match(new RegExp(`${report.archive}:\\d+(\\.\\d+)?`, "g"))))
        expect((await fetch(handle)).type).toBe("original");
      for (const [at, text] of typedIn(beats).entries())
        expect(await fetchAll(fetch, report.words[at].handle)).toBe(text);
    });
    await fc.assert(property, runs(30));
  });

  test("promise 4: the same input gives the same bytes, and one that fits goes through", async () => {
    const property = fc.asyncProperty(conversations, async (beats) => {
      const body = render(format, beats);
      const [first, second] = [await compact(body, { budget: 6000 }), await compact(body, { budget: 6000 })];
      expect(JSON.stringify(second.request)).toBe(JSON.stringify(first.request));
      expect((await compact(first.request, { budget: 6000 })).request).toBe(first.request);
    });
    await fc.assert(property, runs(10));
  });

  test.each(["with", "without"])("50 compactions in a row, %s the archive", async (archive) => {
    const [script] = fc.sample(wholeTurns(50, 50), { seed: 7, numRuns: 1 });
    const store = createMemoryStore();
    const all = [];
    let request = render(format, []);
    for (const [round, [opening, ...rest]] of script.entries()) {
      const words = { ...opening, text: opening.text.slice(0, 60).toWellFormed() };
      const beats = [answers("Done."), words, ...rest.slice(0, 2), ...work(1, 40_000, `r${round}`)];
      if (round === 0) beats.shift();
      const valid = beats.filter((beat, at) => at < 2 || beat.calls.length > 0);
      request = append(request, renderBeats(format, valid, all.length));
      all.push(...valid);
      const options = { budget: 9000, format, pins: round === 3 ? ["Never push to main."] : [] };
      const result = await compact(request, { ...options, store: archive === "with" ? store : undefined });
      expect(result.report.tokensAfter).toBeLessThanOrEqual(9000);
      request = result.request;
      expect(check(request, { format })).toEqual([]);
      expectWordsIn(request, typedIn(all));
    }
    await expectAccepted(format, request);
    const held = userText(request);
    expect(held.match(/^Request \d+/gm)).toEqual(script.map((_, at) => `Request ${at}`));
    expect(held.match(/Never push to main/g)).toHaveLength(1);
    if (archive === "with") expect(await restore(request, { store })).toEqual(render(format, all));
  });

  test("a bare list comes out as a bare list", async () => {
    const { request, changed } = await compact(messagesOf(render(format, turn("Fix it.", 20))), { budget: 4000 });
    expect([changed, Array.isArray(request), check(request, { format })]).toEqual([true, true, []]);
  });
});

test.each([0, -1, Number.NaN, Infinity])("a budget of %s is refused", async (budget) => {
  const body = render("anthropic", turn("Fix it."));
  await expect(compact(body, { budget })).rejects.toMatchObject({ code: "invalid_input", field: "budget" });
});
