import type { MockOptions } from "@tidemark/mock-providers";
import { saveSetting } from "@tidemark/node";
import { tempHome } from "@tidemark/testing";
import { expect, it } from "vitest";
import { ensureLocalKey } from "../access/local-key.ts";
import { serve, startMock } from "../fixtures/command.ts";
import { history, jsonOf } from "../testing.ts";

const SUMMARY = "Goal: fix the parser.\nState: the source files have been read.\nNext steps: change the tokenizer.";

async function withCompactionModel(script: NonNullable<MockOptions["script"]>, seconds = 120) {
  const [provider, writer] = await Promise.all([startMock({}), startMock({ script })]);
  const home = tempHome({ ANTHROPIC_API_KEY: "dummy-operator", ANTHROPIC_BASE_URL: writer.url });
  const settings = { threshold_tokens: 20_000, model: "claude-haiku-4-5", model_timeout_seconds: seconds };
  for (const [key, value] of Object.entries(settings)) await saveSetting(`compaction.${key}`, value, home);
  return { provider, writer, ...(await ensureLocalKey(home.env)), ...(await serve(provider.url, [], home)) };
}

it("a summary is written once, with the operator's key, and later requests extend it", async () => {
  const { provider, writer, ask } = await withCompactionModel(() => SUMMARY);
  for (const steps of [30, 31]) await jsonOf(ask(history(steps), { "x-api-key": "dummy-client" }));
  expect(writer.requests.map(({ headers }) => headers["x-api-key"])).toEqual(["dummy-operator"]);
  expect(provider.requests.map(({ prefix, headers }) => [prefix, headers["x-api-key"]])).toEqual([
    ["first", "dummy-client"],
    ["extended", "dummy-client"],
  ]);
  for (const kept of ["change the tokenizer", "add no dependencies"])
    expect(provider.requests[1]?.text).toContain(kept);
});

it("a model that outlasts the configured timeout leaves the digest alone, and the report says so", async () => {
  const { provider, ask, url, key } = await withCompactionModel(() => ({ text: SUMMARY, fault: "hang" }), 1);
  expect((await jsonOf(ask(history(30), { "x-tidemark-session": "s1" }))).role).toBe("assistant");
  expect(provider.requests[0]?.text).toContain("<tidemark-digest");
  const reports = await fetch(`${url}/v1/sessions/s1/compactions`, { headers: { "x-tidemark-key": key } });
  expect(await reports.text()).toContain("did not finish within 1 s");
});
