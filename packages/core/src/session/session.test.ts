import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs, wholeTurns } from "../fixtures/arbitraries.ts";
import { answers, says, turn, work } from "../fixtures/beats.ts";
import { extendsRequest, sizeOf, startJudge } from "../fixtures/judge.ts";
import { MODELS, render, userText } from "../fixtures/render.ts";
import { failingStore, scheduledStore } from "../fixtures/stores.ts";
import { check, createMemoryStore, createSession, FORMATS, PRESET_NAMES, restore, TidemarkError } from "../index.ts";

const expectAccepted = await startJudge();
const WINDOW = 16_000;
const small = (preset = "tidemark") => ({ preset, compaction: { window_tokens: WINDOW } });
const usageOf = ({ tokens }) => ({ input_tokens: tokens, output_tokens: 50 });

/** Every history that a client sends on its way through the beats. */
const historiesOf = (beats) =>
  beats.flatMap((beat, at) => (beat.type === "user" || beat.calls.length > 0 ? [beats.slice(0, at + 1)] : []));
const histories = wholeTurns(2, 4).map((turns) => historiesOf(turns.flat()));

describe.each(FORMATS)("%s", (format) => {
  test("promises 1 to 4 hold at every request, under every preset and across restarts", async () => {
    const presets = fc.constantFrom(...PRESET_NAMES);
    let compactions = 0;
    const property = fc.asyncProperty(histories, presets, fc.integer({ min: 1, max: 9 }), async (all, preset, life) => {
      const faults = [];
      const onEvent = (event) => event.type === "fault" && faults.push(event.error);
      const options = { id: "s", store: createMemoryStore(), config: small(preset), format, onEvent };
      let [session, last, rewritten] = [undefined, undefined, false];
      for (const [at, beats] of all.entries()) {
        if (at % life === 0) session = createSession(options);
        const body = render(format, beats, { markers: true });
        const prepared = await session.prepare(body);
        const { request, report } = prepared;
        expect(faults).toEqual([]);
        expect(prepared.tokens).toBeLessThanOrEqual(WINDOW);
        expect(check(request, { format })).toEqual([]);
        rewritten ||= report !== undefined;
        if (!rewritten) expect(request).toBe(body);
        if (report) {
          compactions += 1;
          await expectAccepted(format, request);
          expect(await restore(request, options)).toEqual(body);
          for (const { type, text } of beats)
            if (type === "user") expect(userText(request)).toContain(text.length > 2000 ? text.slice(0, 40) : text);
        } else if (last) expect(extendsRequest(request, last)).toBe(true);
        await session.record(usageOf(prepared), prepared);
        last = request;
      }
    });
    await fc.assert(property, runs(10));
    expect(compactions).toBeGreaterThan(10);
  });

  test("50 compactions of a history that is sent whole each time", async () => {
    const session = createSession({ config: { compaction: { window_tokens: 8000 } }, format });
    const beats = [];
    for (let round = 0; round < 50; round += 1) {
      beats.push(says(`Request ${round}: add no dependency.`), ...work(1, 26_000, `r${round}`));
      const { request, report, tokens } = await session.prepare(render(format, beats));
      expect([report?.trigger, tokens <= 8000, check(request, { format })]).toEqual(["overflow", true, []]);
      expect(userText(request).match(/Request \d+: add no dependency\./g)).toHaveLength(round + 1);
      beats.push(answers("Done."));
    }
    expect((await session.summary()).compactions).toBe(50);
  });

  test("a rewind gets the bytes that were sent then, and a fork extends them", async () => {
    const property = fc.asyncProperty(histories, fc.nat(), async (all, pick) => {
      const session = createSession({ config: small(), format });
      const sent = [];
      for (const beats of all) {
        const prepared = await session.prepare(render(format, beats));
        await session.record(usageOf(prepared));
        sent.push(prepared.request);
      }
      const at = pick % all.length;
      expect((await session.replay(render(format, all[at]))).request).toEqual(sent[at]);
      const branch = render(format, [...all[at], answers("Another way."), says("Take it.")]);
      expect(extendsRequest((await (await session.fork()).replay(branch)).request, sent[at])).toBe(true);
      expect((await session.replay(render(format, all.at(-1)))).request).toEqual(sent.at(-1));
    });
    await fc.assert(property, runs(6));
  });

  test("two sessions that race on one store send the same bytes", async () => {
    const body = render(format, [...turn("Fix it.", 20), says("And the docs.")]);
    const property = fc.asyncProperty(fc.scheduler(), fc.boolean(), async (scheduler, sameId) => {
      const inner = createMemoryStore();
      const store = scheduledStore(scheduler, inner);
      const racers = [2000, 4000].map((keep_tokens, at) =>
        createSession({
          store,
          id: sameId ? "s" : `s${at}`,
          config: { compaction: { window_tokens: WINDOW, keep_tokens } },
        }),
      );
      const [first, second] = await scheduler.waitFor(Promise.all(racers.map((session) => session.prepare(body))));
      expect([first.changed, second.request]).toEqual([true, first.request]);
      expect(await restore(second.request, { store: inner })).toEqual(body);
    });
    await fc.assert(property, runs(10));
  });

  test("promise 5: a store that fails at random loses nothing and stops nobody", async () => {
    const failures = fc.infiniteStream(fc.noBias(fc.nat(14)).map((roll) => [true, "after"][roll]));
    const property = fc.asyncProperty(histories, failures, async (all, stream) => {
      const inner = createMemoryStore();
      let armed = false;
      const store = failingStore(() => armed && stream.next().value, inner);
      const session = createSession({ store, config: small(), format });
      for (const beats of all) {
        const body = render(format, beats);
        const prepared = await session.prepare(body).catch((error) => {
          // The store could not say which checkpoint is in force. That is worth a retry, and nothing else is.
          expect(error).toBeInstanceOf(TidemarkError);
          expect(error.code).toBe("store_failed");
          armed = false;
          return session.prepare(body);
        });
        armed = true;
        expect(check(prepared.request, { format })).toEqual([]);
        if (prepared.changed) expect(await restore(prepared.request, { store: inner })).toEqual(body);
        await session.record(usageOf(prepared));
      }
      armed = false;
      expect((await session.prepare(render(format, all.at(-1)))).tokens).toBeLessThanOrEqual(WINDOW);
    });
    await fc.assert(property, runs(8));
  });

  test("pruning keeps requests valid and restorable", async () => {
    const models = { [MODELS[format]]: { window_tokens: 2_000_000 } };
    const property = fc.asyncProperty(wholeTurns(2, 4), async (turns) => {
      const beats = [...turns.flat(), says("Go on."), ...work(30, 9000)];
      const body = render(format, beats);
      const compaction = { threshold_tokens: (await sizeOf(body)) + 1000 };
      const session = createSession({ config: { preset: "reasoning", compaction, models }, format });
      const { request, report } = await session.prepare(body);
      expect(report.trigger).toBe("prune");
      await expectAccepted(format, request);
      expect(await restore(request, session)).toEqual(body);
      for (const { type, text } of beats) if (type === "user") expect(userText(request).includes(text)).toBe(true);
    });
    await fc.assert(property, runs(8));
  });
});
