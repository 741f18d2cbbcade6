import { expect, test } from "vitest";
import { call, says, step, work } from "../fixtures/beats.ts";
import { render } from "../fixtures/render.ts";
import { compact, createSession, restore } from "../index.ts";
import { frozenCopy } from "./frozen.ts";

const config = { compaction: { threshold_tokens: 20_000 } };

test("frozen messages give the same requests as plain ones, in whatever histories they appear", async () => {
  const loads = step(call("search", { query: "x" }, "found", { reference: true }));
  const body = render("anthropic", [says("Go."), loads, ...work(5, 9000, "a"), loads, ...work(25, 9000)]);
  const frozen = body.messages.map(frozenCopy);
  const histories = (all) => [all.slice(0, 41), all, [all[0], ...all.slice(3)], all.slice(0, 41)];
  const sent = async (messages) => (await createSession({ config }).prepare({ ...body, messages })).request;
  for (const [at, messages] of histories(frozen).entries())
    expect(await sent(messages)).toEqual(await sent(histories(body.messages)[at]));
});

test("a change inside a message that is frozen only at the top is seen", async () => {
  const body = render("anthropic", [says("Go."), ...work(30, 9000)]);
  for (const message of body.messages) Object.freeze(message);
  await compact(body, { budget: 10_000 });
  body.messages[2].content[0].content = "changed";
  const { request, store } = await compact(body, { budget: 10_000 });
  expect(await restore(request, { store })).toEqual(body);
});
