import { startMockProvider } from "@tidemark/mock-providers";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { runs } from "../fixtures/arbitraries.ts";
import { filler, says } from "../fixtures/beats.ts";
import { post } from "../fixtures/judge.ts";
import { append, render } from "../fixtures/render.ts";
import { failingStore } from "../fixtures/stores.ts";
import { createMemoryStore, createSession, PRESET_NAMES } from "../index.ts";

// This provider signs its thinking against all that came before, and refuses it after any edit.
const mock = await startMockProvider({
  record: false,
  script: ({ index }) => ({ thinking: `Step ${index}.`, toolCalls: [{ name: "bash", input: { command: "make" } }] }),
});
afterAll(() => mock.close());

const NEXT = {
  anthropic: ({ content }, output) => [
    { role: "assistant", content },
    { role: "user", content: [{ type: "tool_result", tool_use_id: content.at(-1).id, content: output }] },
  ],
  "openai-responses": ({ output: items }, output) => [
    ...items,
    { type: "function_call_output", call_id: items.at(-1).call_id, output },
  ],
};

/** Sends a history through the session, and gives it back one step longer. */
async function advance(session, history, format = "anthropic") {
  const prepared = await session.prepare(history);
  const { body } = await post(mock, format, prepared.request);
  expect(body.error ?? undefined).toBeUndefined();
  await session.record(body.usage, prepared);
  return append(history, NEXT[format](body, filler(body.id, 5000)));
}

async function advanceBy(steps, session, history = render("anthropic", [says("Build it.")])) {
  return steps === 0 ? history : advanceBy(steps - 1, session, await advance(session, history));
}

test.each(Object.keys(NEXT))("%s: signed reasoning stays valid whatever the client does", async (format) => {
  const move = fc.constantFrom("step", "step", "step", "step", "restart", "rewind", "fork", "compact", "undo");
  const moves = fc.array(move, { minLength: 30, maxLength: 30 });
  const property = fc.asyncProperty(moves, fc.constantFrom(...PRESET_NAMES), async (all, preset) => {
    const options = { store: createMemoryStore(), config: { preset, compaction: { window_tokens: 16_000 } } };
    let session = createSession(options);
    const histories = [render(format, [says("Build it.")])];
    for (const name of all) {
      if (name === "restart") session = createSession({ ...options, id: session.id });
      if (name === "rewind") histories.length = Math.max(1, histories.length - 3);
      if (name === "fork") session = await session.fork();
      if (name === "compact" || name === "undo") await session[name](histories.at(-1));
      histories.push(await advance(session, histories.at(-1), format));
    }
  });
  await fc.assert(property, runs(8));
});

test("a checkpoint that another session makes at a request already answered is not taken over", async () => {
  const store = createMemoryStore();
  const session = createSession({ store });
  const history = await advanceBy(6, session);
  const next = await advance(session, history);
  expect((await createSession({ store }).compact(history)).changed).toBe(true);
  await advanceBy(2, session, next);
});

test("a checkpoint whose write was reported as failed does not void the next reply's thinking", async () => {
  let failed = 0;
  const store = failingStore(
    (method, key) => method === "create" && key.startsWith("checkpoints") && !failed++ && "after",
  );
  await advanceBy(12, createSession({ store, config: { compaction: { window_tokens: 16_000 } } }));
  expect(failed).toBeGreaterThan(0);
});

test("a fork keeps to its parent's checkpoint, not to a later one that a sibling made before the branch", async () => {
  const session = createSession();
  const early = await advanceBy(6, session);
  const late = await advanceBy(2, session, early);
  await (await session.fork()).compact(early);
  await advanceBy(2, await session.fork(), late);
});

test("a damaged checkpoint is reported and replaced", async () => {
  const options = { id: "s", store: createMemoryStore(), config: { compaction: { window_tokens: 16_000 } } };
  const history = await advanceBy(10, createSession(options));
  const store = { ...options.store, get: async (key) => (damaged.has(key) ? "{" : options.store.get(key)) };
  const damaged = new Set(
    (await store.read(`sessions/${(await store.list("sessions"))[0]}`)).lines.join().match(/checkpoints\/[\w/-]+/g),
  );
  const faults = [];
  const session = createSession({ ...options, store });
  session.on("fault", ({ error }) => faults.push(error.code));
  await advanceBy(3, session, history);
  expect(faults).toEqual(["store_damaged"]);
});
